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
  Score eval_noise;    // the most by which its evaluation is off, differently in each game
  int blindness = 0;   // the percentage of sacrifices that it overlooks inside the search
};

// Beyond the first ply the noise must stay well under a man. Otherwise the search gives men
// away on purpose, since a forced capture leaves the opponent no lucky score to choose.
inline constexpr std::array<Handicap, kFullStrength> kHandicaps{{
    {1, 200, 600, 100},
    {1, 200, 250, 100},
    {1, 200, 95, 100},
    {1, 200, 20, 100},
    {3, 600, 25, 60},
    {4, 1000, 20, 40},
    {6, 1500, 18, 20},
    {10, 5000, 10, 10},
    {12, 10000, 7, 2},
    {kMaxDepth, std::numeric_limits<std::int64_t>::max(), 0},
}};

constexpr const Handicap& handicap_of(int level) { return kHandicaps.at(level - 1); }

}  // namespace orloj
