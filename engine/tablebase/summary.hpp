// What one material holds with White to move: how often it wins, and its longest wins.
#pragma once

#include <cstdint>

#include "engine/board/position.hpp"

namespace orloj {

// Files hold these as they are, so their members have fixed sizes and no padding.
struct LongestWin {
  std::uint64_t plies = 0;  // 0 if White never wins
  Bitboard white = 0;
  Bitboard black = 0;
  Bitboard kings = 0;

  Position position() const { return Position::of(white, black, kings, Colour::kWhite); }
  bool operator==(const LongestWin&) const = default;
};

// It counts every placement, mirror images and those with a capture pending among them.
struct Summary {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  LongestWin dtm;
  LongestWin dtz;

  bool operator==(const Summary&) const = default;
};

}  // namespace orloj
