// Time management: the soft and hard limits of one search.
#pragma once

#include <chrono>
#include <optional>

#include "engine/eval/score.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/parameters.hpp"

namespace orloj {

using Duration = std::chrono::duration<double, std::milli>;

// How settled a search is, after a depth.
struct Stability {
  int depths = 0;        // for which the best move has stood
  Score score_fall = 0;  // over the last few depths
};

class TimeManager {
 public:
  // `overhead` is kept back from a clock. A fixed move time is used whole.
  TimeManager(const Limits& limits, Milliseconds overhead, const Parameters& parameters);

  // When the search is stopped, wherever it is. Never more than is on the clock now.
  std::optional<Duration> hard_limit() const { return hard_limit_; }
  // When no new depth is begun.
  std::optional<Duration> soft_limit(Stability stability) const;

 private:
  std::optional<Duration> hard_limit_;
  std::optional<Duration> optimum_;
  double unstable_share_;
  double stable_share_;
  double falling_share_;
};

}  // namespace orloj
