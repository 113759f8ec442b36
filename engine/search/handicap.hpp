// How each Level below full strength is held back.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "engine/search/settings.hpp"

namespace orloj {

struct Handicap {
  Depth depth;         // how far it looks
  std::int64_t nodes;  // and how much, which makes it look less far in a crowded position
  Score misjudgement;  // the most by which it misjudges a position, differently in each game
};

inline constexpr std::array<Handicap, kFullStrength> kHandicaps{{
    {1, 200, 250},
    {1, 200, 120},
    {2, 400, 90},
    {3, 800, 65},
    {4, 1500, 45},
    {6, 3000, 30},
    {8, 6000, 20},
    {11, 15000, 12},
    {15, 50000, 6},
    {kMaxDepth, std::numeric_limits<std::int64_t>::max(), 0},
}};

constexpr const Handicap& handicap_of(int level) { return kHandicaps.at(level - 1); }

}  // namespace orloj
