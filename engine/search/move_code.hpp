// A move in 14 bits, for the transposition table and for move ordering.
#pragma once

#include "engine/board/move.hpp"

namespace orloj {

// Start, end, and two bits that tell most captures between the same squares apart.
using MoveCode = unsigned;

inline constexpr MoveCode kNoMove = 0;
inline constexpr int kQuietCodeBits = 12;

constexpr MoveCode quiet_code(Square from, Square to) { return from << 6 | to; }
constexpr Square from_square(MoveCode code) { return static_cast<Square>(code >> 6 & 63); }
constexpr Square to_square(MoveCode code) { return static_cast<Square>(code & 63); }

constexpr MoveCode code_of(const Move& move) {
  const auto captured = static_cast<MoveCode>(move.captured * 0x9E3779B97F4A7C15 >> 62);
  return captured << kQuietCodeBits | quiet_code(move.from, move.to);
}

}  // namespace orloj
