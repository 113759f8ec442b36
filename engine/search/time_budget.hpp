// How long one search may take.
#pragma once

#include <chrono>
#include <optional>

#include "engine/search/limits.hpp"
#include "engine/search/parameters.hpp"

namespace orloj {

using Duration = std::chrono::duration<double, std::milli>;

class TimeBudget {
 public:
  // `overhead` is kept back from a clock. A fixed move time is used whole.
  TimeBudget(const Limits& limits, Milliseconds overhead, const Parameters& parameters);

  // When the search is cut off, wherever it is. Never more than is on the clock now.
  std::optional<Duration> most() const { return most_; }
  // When no new depth is begun, given for how many depths the best move has stood.
  std::optional<Duration> enough(int stable_depths) const;

 private:
  std::optional<Duration> most_;
  std::optional<Duration> planned_;
  double unstable_share_;
  double stable_share_;
};

}  // namespace orloj
