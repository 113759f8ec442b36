// How a clock is shared out among the moves.
#include "engine/search/time_manager.hpp"

#include <gtest/gtest.h>

namespace orloj {
namespace {

constexpr Milliseconds kOverhead{10};

TimeManager time_on(int left, int increment, std::optional<int> moves_to_go = {}) {
  Limits limits;
  limits.clock = Clock{Milliseconds(left), Milliseconds(increment), moves_to_go};
  return {limits, kOverhead, Parameters()};
}

TEST(TimeManager, NeverSpendsTimeThatIsNotYetOnTheClock) {
  for (const int left : {-50, 0, 5, 11, 100, 60'000}) {
    for (const int increment : {-10, 0, 5, 100'000}) {
      for (const std::optional<int> moves : {std::optional<int>(), {0}, {1}, {2}, {500}}) {
        const TimeManager time = time_on(left, increment, moves);
        EXPECT_LE(time.hard_limit()->count(), std::max(left - 10, 0));
        EXPECT_LE(time.soft_limit({0}), time.hard_limit());
      }
    }
  }
}

TEST(TimeManager, SpendsMoreWithAnIncrementOrFewMovesToGo) {
  const auto plain = time_on(10'000, 0).soft_limit({3});
  EXPECT_GT(time_on(10'000, 100).soft_limit({3}), plain);
  EXPECT_GT(time_on(10'000, 0, 4).soft_limit({3}), plain);
}

TEST(TimeManager, SpendsLessWhenTheBestMoveStands) {
  EXPECT_LT(time_on(10'000, 0).soft_limit({10}), time_on(10'000, 0).soft_limit({0}));
}

TEST(TimeManager, SpendsMoreWhenTheScoreFalls) {
  EXPECT_GT(time_on(10'000, 0).soft_limit({10, 30}), time_on(10'000, 0).soft_limit({10, 0}));
  EXPECT_EQ(time_on(10'000, 0).soft_limit({10, -30}), time_on(10'000, 0).soft_limit({10, 0}));
}

TEST(TimeManager, UsesAFixedTimeWholeAndHasNoneWhenInfinite) {
  Limits limits;
  limits.movetime = Milliseconds(20);
  EXPECT_EQ(TimeManager(limits, kOverhead, Parameters()).soft_limit({10}), Duration(20));
  limits.infinite = true;
  EXPECT_FALSE(TimeManager(limits, kOverhead, Parameters()).hard_limit());
}

}  // namespace
}  // namespace orloj
