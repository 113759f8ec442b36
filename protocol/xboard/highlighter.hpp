// Follows a person's clicks, and marks the squares that may be clicked next: the piece, then each
// piece that it takes, then the square where it lands.
#pragma once

#include <string>
#include <vector>

#include "protocol/xboard/fen.hpp"
#include "protocol/xboard/gui_game.hpp"

namespace orloj::xboard {

class Highlighter {
 public:
  // The answers to `lift` and `put`.
  std::string lift(const GuiGame& game, Square square);
  std::string put(Square square) const;

 private:
  void mark_jumps(const GuiGame& game);
  std::string show_forced_capture(const GuiGame& game);

  Square from_ = 0;
  std::vector<Square> taken_;
  SquareLetters marks_{};
};

}  // namespace orloj::xboard
