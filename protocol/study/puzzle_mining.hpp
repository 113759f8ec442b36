// Finds the puzzles in games, checks them by a much longer search or a proof, and grades them.
#pragma once

#include <atomic>
#include <functional>
#include <set>
#include <span>

#include "engine/engine.hpp"
#include "protocol/pdn/entry.hpp"
#include "protocol/study/puzzle.hpp"

namespace orloj {

inline constexpr std::int64_t kDefaultPuzzleNodes = 1'500'000;

struct PuzzleGame {
  RuleSet rules;
  std::vector<Position> positions;
  PuzzleSource source;  // of the first
};

PuzzleGame puzzle_game_of(const PdnEntry& entry, const std::string& file);
// The same number always gives the same game, between two hasty players. It clears the engine.
PuzzleGame self_played_game(Engine& engine, RuleSet rules, std::size_t number);

class PuzzleMiner {
 public:
  // `nodes` are for the full check of each.
  PuzzleMiner(std::int64_t nodes, const std::atomic<bool>* cancel)
      : nodes_(nodes), cancel_(cancel) {}

  // In the order of the games, with a thread for each engine, and none that it has found before.
  // `game_at` makes the games, and may use the engine that it is given.
  std::vector<Puzzle> mine(std::span<Engine* const> engines, std::size_t games,
                           const std::function<PuzzleGame(std::size_t, Engine&)>& game_at);

 private:
  std::int64_t nodes_;
  const std::atomic<bool>* cancel_;
  std::set<std::pair<std::size_t, Key>> found_;
};

}  // namespace orloj
