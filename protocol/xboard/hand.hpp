// Follows a person's clicks, and marks the squares that may be clicked next: the piece, then each
// piece that it takes, then the square where it lands.
#pragma once

#include <string>
#include <vector>

#include "protocol/xboard/diagram.hpp"
#include "protocol/xboard/shown_game.hpp"

namespace orloj::xboard {

class Hand {
 public:
  // The answers to `lift` and `put`.
  std::string lift(const ShownGame& game, Square square);
  std::string put(Square square) const;

 private:
  void mark_steps(const ShownGame& game);
  void mark_jumps(const ShownGame& game);
  std::string show_duty(const ShownGame& game);

  Square from_ = 0;
  std::vector<Square> taken_;
  Diagram marks_{};
};

}  // namespace orloj::xboard
