#include "engine/search/time_manager.hpp"

#include <algorithm>
#include <cmath>

namespace orloj {
namespace {

// Less than all, so that a clock lived on its increment keeps a reserve.
constexpr double kIncrementShare = 0.7;
// A depth begun just inside the optimum time runs on past it, by about this factor on average.
constexpr double kOverrun = 1.4;
constexpr double kMostOverOptimum = 4;
constexpr double kMostOfClock = 0.35;
constexpr double kMostOfClockOnLastMove = 0.8;
constexpr int kDepthsToStability = 6;
constexpr double kFullFall = 25;

}  // namespace

TimeManager::TimeManager(const Limits& limits, Milliseconds overhead, const Parameters& parameters)
    : unstable_share_(parameters.unstable_percent / 100.0),
      stable_share_(parameters.stable_percent / 100.0),
      falling_share_(parameters.falling_percent / 100.0) {
  if (limits.infinite) return;
  if (limits.movetime) hard_limit_ = *limits.movetime;
  if (!limits.clock) return;

  const Clock& clock = *limits.clock;
  const Duration usable = std::max(Duration(clock.left) - overhead, Duration(0));
  const Duration increment = std::max(Duration(clock.increment), Duration(0));
  const int moves = std::clamp(clock.moves_to_go.value_or(parameters.expected_moves), 1,
                               parameters.expected_moves);
  const Duration ceiling = usable * (moves == 1 ? kMostOfClockOnLastMove : kMostOfClock);
  optimum_ = std::min(usable / moves + increment * kIncrementShare, ceiling);
  hard_limit_ = std::min({hard_limit_.value_or(ceiling), ceiling, *optimum_ * kMostOverOptimum});
}

std::optional<Duration> TimeManager::soft_limit(Stability stability) const {
  if (!optimum_) return hard_limit_;
  const double stable = std::min(1.0, static_cast<double>(stability.depths) / kDepthsToStability);
  const double falling = std::clamp(stability.score_fall / kFullFall, 0.0, 1.0);
  const double share =
      std::lerp(unstable_share_, stable_share_, stable) * std::lerp(1.0, falling_share_, falling);
  return std::min(*optimum_ * share / kOverrun, hard_limit_.value_or(*optimum_));
}

}  // namespace orloj
