// A WDL value with a distance in one small number, ordered so that the side to move wants the most.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/values/wdl.hpp"

namespace orloj {

using Value = std::uint16_t;
// For each cell of a section.
using Values = std::vector<Value>;

inline constexpr Value kDrawn = 0x4000;
// These two stand only for the far side of progress, where no distance matters.
inline constexpr Value kCursed = kDrawn + 1;
inline constexpr Value kBlessed = kDrawn - 1;
// Set while solving, where a capture is pending: such a value is final from the start.
inline constexpr Value kCaptureMark = 0x8000;
// Of an unused cell, and the least of no values at all.
inline constexpr Value kNoValue = 0xFFFF;

constexpr Value unmarked(Value value) { return value & (kCaptureMark - 1); }
constexpr Value lost_in(int plies) { return static_cast<Value>(1 + plies); }
constexpr Value won_in(int plies) { return static_cast<Value>(2 * kDrawn - 1 - plies); }

constexpr Value with_distance(Wdl wdl, int plies) {
  if (wdl == Wdl::kDraw) return kDrawn;
  return wdl == Wdl::kWin ? won_in(plies) : lost_in(plies);
}

// The value as a move that makes progress sees it.
constexpr Value without_distance(Wdl wdl, bool is_spoiled) {
  return is_spoiled ? static_cast<Value>(kDrawn + static_cast<int>(wdl)) : with_distance(wdl, 0);
}

constexpr Wdl wdl_of(Value value) {
  return static_cast<Wdl>(static_cast<int>(value > kDrawn) - static_cast<int>(value < kDrawn));
}

// 0 for a draw.
constexpr int plies_of(Value value) {
  if (value == kDrawn) return 0;
  return value > kDrawn ? won_in(0) - value : value - lost_in(0);
}

// A position's value, from the least of those that its moves leave to the opponent.
constexpr Value one_ply_before(Value after) {
  const int further = static_cast<int>(after > kCursed) - static_cast<int>(after < kBlessed);
  return after == kNoValue ? lost_in(0) : static_cast<Value>(2 * kDrawn - after + further);
}

}  // namespace orloj
