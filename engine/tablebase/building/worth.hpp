// A verdict with a distance in one small number, ordered so that the side to move wants the most.
#pragma once

#include <cstdint>

#include "engine/tablebase/verdict.hpp"

namespace orloj {

using Worth = std::uint16_t;

inline constexpr Worth kUnusedSlot = 0;
inline constexpr Worth kDrawn = 0x4000;

constexpr Worth lost_in(int plies) { return static_cast<Worth>(1 + plies); }
constexpr Worth won_in(int plies) { return static_cast<Worth>(2 * kDrawn - 1 - plies); }

constexpr Worth worth_of(Verdict verdict, int plies) {
  if (verdict == Verdict::kDraw) return kDrawn;
  return verdict == Verdict::kWin ? won_in(plies) : lost_in(plies);
}

constexpr Verdict verdict_of(Worth worth) {
  return static_cast<Verdict>(static_cast<int>(worth > kDrawn) - static_cast<int>(worth < kDrawn));
}

// 0 for a draw.
constexpr int plies_of(Worth worth) {
  if (worth == kDrawn) return 0;
  return worth > kDrawn ? won_in(0) - worth : worth - lost_in(0);
}

// What a move is worth to its player, from what the position after it is worth to the opponent.
constexpr Worth one_ply_before(Worth after) {
  return static_cast<Worth>(2 * kDrawn - after + static_cast<int>(verdict_of(after)));
}

}  // namespace orloj
