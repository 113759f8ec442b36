// A WDL value with a distance in one small number, ordered so that the side to move wants the most.
#pragma once

#include <cstdint>

#include "engine/tablebase/wdl.hpp"

namespace orloj {

using WdlDistance = std::uint16_t;

inline constexpr WdlDistance kUnusedIndex = 0;
inline constexpr WdlDistance kDrawn = 0x4000;

constexpr WdlDistance lost_in(int plies) { return static_cast<WdlDistance>(1 + plies); }
constexpr WdlDistance won_in(int plies) { return static_cast<WdlDistance>(2 * kDrawn - 1 - plies); }

constexpr WdlDistance with_distance(Wdl wdl, int plies) {
  if (wdl == Wdl::kDraw) return kDrawn;
  return wdl == Wdl::kWin ? won_in(plies) : lost_in(plies);
}

constexpr Wdl wdl_of(WdlDistance value) {
  return static_cast<Wdl>(static_cast<int>(value > kDrawn) - static_cast<int>(value < kDrawn));
}

// 0 for a draw.
constexpr int plies_of(WdlDistance value) {
  if (value == kDrawn) return 0;
  return value > kDrawn ? won_in(0) - value : value - lost_in(0);
}

// A move's value for its player, from the value of the position after it for the opponent.
constexpr WdlDistance one_ply_before(WdlDistance after) {
  return static_cast<WdlDistance>(2 * kDrawn - after + static_cast<int>(wdl_of(after)));
}

}  // namespace orloj
