// Judges each move of a game by how much of the expected result it gives away.
#pragma once

#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/engine.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

inline constexpr std::int64_t kDefaultReviewNodes = 300'000;

// A position's score and chances, for its side to move.
struct Assessment {
  Colour turn = Colour::kWhite;
  Score score = 0;
  Chances chances;
  bool from_tablebases = false;
  bool is_proved = false;  // by the solver, which rests on them too

  // The expected result. Moves are judged by this, so that a mark agrees with the figures beside
  // it.
  int percent(Colour side) const {
    const double own = chances.expectation();
    return static_cast<int>(std::lround(100 * (side == turn ? own : 1 - own)));
  }
};

enum class Judgement { kSound, kInaccuracy, kMistake, kBlunder };

inline constexpr std::array kMarkedJudgements{Judgement::kInaccuracy, Judgement::kMistake,
                                              Judgement::kBlunder};

// By the percent of expected result that a move loses.
Judgement judgement_of(int loss);

struct ReviewedMove {
  Assessment before;  // with the best move
  Assessment after;   // so for the opponent
  bool is_forced = false;
  Judgement judgement = Judgement::kSound;
  std::vector<Move> better;  // the line to play in its place; empty for a sound move
};

struct GameReview {
  Assessment start;
  std::vector<ReviewedMove> moves;  // of the main line
};

struct ReviewOptions {
  // For each position; kDefaultReviewNodes if there is none. Where a move looks doubtful, the
  // positions round it are searched again three times as long, or two plies deeper.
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
