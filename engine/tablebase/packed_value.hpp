// Reads one position's value out of the bytes of an unpacked block.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/tablebase/verdict.hpp"

namespace orloj {

// A verdict's two bits, from the byte that holds them.
constexpr Verdict unpacked_verdict(std::uint8_t byte, std::size_t slot) {
  return static_cast<Verdict>((byte >> (slot % 4 * 2) & 3) - 1);
}

// The winner makes the last move, so a win takes an odd number of plies and a loss an even one.
constexpr int unpacked_plies_to_end(std::uint8_t moves, Verdict verdict) {
  return 2 * moves + static_cast<int>(verdict == Verdict::kWin);
}

}  // namespace orloj
