// Judges each move of a game by how much of the expected result it gives away.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "protocol/pdn/pdn_game.hpp"
#include "protocol/review/assessment.hpp"

namespace orloj {

inline constexpr std::int64_t kDefaultReviewNodes = 120'000;

// In percent of a whole point. A draw thrown away, or a win let slip to a draw, loses 50.
inline constexpr int kInaccuracyLoss = 8;
inline constexpr int kMistakeLoss = 15;
inline constexpr int kBlunderLoss = 30;

// An only move is hard to find, and any other would have been a mistake.
enum class Judgement { kSound, kInaccuracy, kMistake, kBlunder, kOnlyMove };

constexpr bool is_error(Judgement judgement) {
  return judgement != Judgement::kSound && judgement != Judgement::kOnlyMove;
}

inline constexpr std::array kMarkedJudgements{Judgement::kOnlyMove, Judgement::kInaccuracy,
                                              Judgement::kMistake, Judgement::kBlunder};

// By the percent of expected result that a move loses.
Judgement judgement_of(int loss);

struct ReviewedMove {
  Assessment before;  // with the best move
  Assessment after;   // so for the opponent
  Assessment other;   // with the best of the other moves, unless it is forced
  bool is_forced = false;
  int loss = 0;
  Judgement judgement = Judgement::kSound;
  // Both are empty unless it is an error: the line to play in its place, and the one that follows
  // it.
  std::vector<Move> better;
  std::vector<Move> refutation;
};

struct GameReview {
  Assessment start;
  std::vector<ReviewedMove> moves;  // of the main line

  // From 0 to 100: the mean over the side's choices of 100 e^(-loss / 15). Empty if it had none.
  std::optional<double> accuracy(Colour side) const;
};

struct ReviewOptions {
  // For each position; kDefaultReviewNodes if there is none. Where a verdict is close, the
  // positions that it rests on are searched up to 16 times as long, or four plies deeper.
  Limits limits = {};
  const std::atomic<bool>* cancel = nullptr;
  // The share of the work that is done, rising from 0 to 1. One thread at a time calls it.
  std::function<void(double)> progress = {};
  DrawSettings draw_settings = {};
};

// Nothing if it was cancelled. It clears the engine before each position, so with a limit of nodes
// or depth and one thread the result is always the same.
std::optional<GameReview> review_game(Engine& engine, const PdnGame& game,
                                      const ReviewOptions& options = {});
// The same for several games at once, with a thread for each engine.
std::optional<std::vector<GameReview>> review_games(std::span<Engine* const> engines,
                                                    std::span<const PdnGame* const> games,
                                                    const ReviewOptions& options = {});

}  // namespace orloj
