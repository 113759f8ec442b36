// Reads one position's value out of the bytes of an unpacked block.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/tablebase/wdl.hpp"

namespace orloj {

// Two bits, from the byte that holds them.
constexpr Wdl unpacked_wdl(std::uint8_t byte, std::size_t index) {
  return static_cast<Wdl>((byte >> (index % 4 * 2) & 3) - 1);
}

// The winner makes the last move, so a win takes an odd number of plies and a loss an even one.
constexpr int unpacked_dtm(std::uint8_t moves, Wdl wdl) {
  return 2 * moves + static_cast<int>(wdl == Wdl::kWin);
}

}  // namespace orloj
