// The choices that hold from one search to the next.
#pragma once

#include "engine/eval/score.hpp"
#include "engine/search/limits.hpp"

namespace orloj {

inline constexpr int kMaxMultiPv = 4096;
inline constexpr Score kMaxContempt = 100;
inline constexpr int kFullStrength = 10;

// kPress takes risks to win, and kSolid seeks the best result against an equal. kAuto presses
// against a person, but never in analysis.
enum class Style { kAuto, kPress, kSolid };

struct Settings {
  int threads = 1;   // up to kMaxThreads
  int multi_pv = 1;  // the number of best moves to find
  // Kept back from the clock on each move, for the host and the pipes.
  Milliseconds move_overhead{10};
  // How much worse than level a draw is for the side that searches; from -kMaxContempt.
  Score contempt = 0;
  int level = kFullStrength;  // from 1
  Style style = Style::kAuto;
  bool opponent_is_human = false;
  bool own_book = false;  // plays from the opening book, but never in analysis

  bool presses(const Limits& limits) const {
    return style == Style::kPress ||
           (style == Style::kAuto && opponent_is_human && !limits.is_analysis());
  }
};

}  // namespace orloj
