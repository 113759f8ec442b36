// A move in 14 bits, for the table and for ordering.
#pragma once

#include "engine/board/move.hpp"

namespace orloj {

// Start, end, and two bits that tell most captures between the same squares apart.
using MoveCode = unsigned;

inline constexpr MoveCode kNoMove = 0;
inline constexpr int kStepCodeBits = 12;

constexpr MoveCode step_code(Square from, Square to) { return from << 6 | to; }
constexpr Square start_of(MoveCode code) { return static_cast<Square>(code >> 6 & 63); }
constexpr Square end_of(MoveCode code) { return static_cast<Square>(code & 63); }

constexpr MoveCode code_of(const Move& move) {
  const auto captured = static_cast<MoveCode>(move.captured * 0x9E3779B97F4A7C15 >> 62);
  return captured << kStepCodeBits | step_code(move.from, move.to);
}

}  // namespace orloj
