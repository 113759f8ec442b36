// A position in which one move alone wins or saves the game, and its form as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

inline constexpr int kHardestPuzzle = 5;

struct PuzzleSource {
  std::size_t game = 0;   // its number
  std::string file = {};  // empty for self-play
  std::string players = {};
  std::size_t ply = 0;  // 0 at White's move 1
};

struct Puzzle {
  RuleSet rules;
  Position position;
  // With the replies. Each of the solver's moves is the only one that will do, and it ends with
  // one.
  std::vector<Move> solution = {};
  // The best play after it, as far as the end of the next exchange, if the gain is yet to come.
  std::vector<Move> continuation = {};
  bool wins = false;
  bool is_proved = false;
  int difficulty = 1;
  PuzzleSource source = {};

  std::vector<Move> whole_line() const {
    std::vector<Move> line = solution;
    line.insert(line.end(), continuation.begin(), continuation.end());
    return line;
  }
};

nlohmann::ordered_json puzzle_json(const Puzzle& puzzle);
// Throws BadInput.
Puzzle puzzle_of_json(const nlohmann::json& object);

// From self-play, the easiest first.
std::vector<Puzzle> built_in_puzzles(RuleSet rules);

}  // namespace orloj
