// How a clock is shared out among the moves.
#include "engine/search/time_budget.hpp"

#include <gtest/gtest.h>

namespace orloj {
namespace {

constexpr Milliseconds kOverhead{10};

TimeBudget budget_on(int left, int increment, std::optional<int> moves_to_go = {}) {
  Limits limits;
  limits.clock = Clock{Milliseconds(left), Milliseconds(increment), moves_to_go};
  return {limits, kOverhead, Parameters()};
}

TEST(TimeBudget, NeverSpendsTimeThatIsNotYetOnTheClock) {
  for (const int left : {-50, 0, 5, 11, 100, 60'000}) {
    for (const int increment : {-10, 0, 5, 100'000}) {
      for (const std::optional<int> moves : {std::optional<int>(), {0}, {1}, {2}, {500}}) {
        const TimeBudget budget = budget_on(left, increment, moves);
        EXPECT_LE(budget.most()->count(), std::max(left - 10, 0));
        EXPECT_LE(budget.enough(0), budget.most());
      }
    }
  }
}

TEST(TimeBudget, SpendsMoreWithAnIncrementOrFewMovesToGo) {
  const auto plain = budget_on(10'000, 0).enough(3);
  EXPECT_GT(budget_on(10'000, 100).enough(3), plain);
  EXPECT_GT(budget_on(10'000, 0, 4).enough(3), plain);
}

TEST(TimeBudget, SpendsLessWhenTheBestMoveStands) {
  EXPECT_LT(budget_on(10'000, 0).enough(10), budget_on(10'000, 0).enough(0));
}

TEST(TimeBudget, UsesAFixedTimeWholeAndHasNoneWhenInfinite) {
  Limits limits;
  limits.movetime = Milliseconds(20);
  EXPECT_EQ(TimeBudget(limits, kOverhead, Parameters()).enough(10), Duration(20));
  limits.infinite = true;
  EXPECT_FALSE(TimeBudget(limits, kOverhead, Parameters()).most());
}

}  // namespace
}  // namespace orloj
