// What a position is worth, by a search or by a short proof.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "engine/engine.hpp"

namespace orloj {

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
  Score white_score() const { return turn == Colour::kWhite ? score : -score; }
  // For the move that led here.
  Assessment one_ply_before() const;
};

struct AssessedLine {
  Assessment assessment;
  std::vector<Move> moves = {};
};

AssessedLine assessed(Colour turn, Line line);

// With a small budget, and only within a few captures of the tablebases.
std::optional<AssessedLine> proved_line(Engine& engine, const Game& game,
                                        std::uint64_t nodes = 10'000);

}  // namespace orloj
