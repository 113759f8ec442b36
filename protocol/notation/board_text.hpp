// Draws the board for a terminal.
#pragma once

#include <string>

#include "engine/game/game.hpp"

namespace orloj {

struct BoardStyle {
  // With ANSI colours and round pieces. Without, men are w and b, and kings W and B.
  bool coloured = false;
  Colour at_bottom = Colour::kWhite;
  Bitboard marked = 0;    // such as the squares of the last move
  Bitboard captured = 0;  // empty squares to show with a cross
};

// Nine lines, each with its line end: the ranks, then the letters of the files.
std::string board_text(RuleSet rules, const Position& position, const BoardStyle& style = {});
// The rule set, the board, the FEN and how the game stands.
std::string position_heading(const Game& game, bool coloured);

}  // namespace orloj
