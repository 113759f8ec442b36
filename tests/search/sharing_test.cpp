// How threads share out the steps of a node.
#include <gtest/gtest.h>

#include <optional>
#include <vector>

#include "engine/search/claims.hpp"
#include "engine/search/move_order.hpp"
#include "engine/variants/gothic.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {
namespace {

TEST(Claims, HoldOneStepOfOnePositionUntilTheyEnd) {
  Claims claims;
  std::optional<Claim> first(std::in_place, claims, 12345, 7);
  EXPECT_FALSE(first->is_anothers());
  EXPECT_TRUE(Claim(claims, 12345, 7).is_anothers());
  EXPECT_TRUE(Claim(claims, 12345, 7).is_anothers());
  EXPECT_FALSE(Claim(claims, 12345, 8).is_anothers());
  EXPECT_FALSE(Claim(claims, 54321, 7).is_anothers());
  first.reset();
  EXPECT_FALSE(Claim(claims, 12345, 7).is_anothers());
}

TEST(StepPicker, GivesAStepThatIsPutOffOnceMoreAndLast) {
  const Position start = RuleSet::named("gothic").value().start();
  for (const int merit : {-kMaxMerit, 0, kMaxMerit}) {
    Merits merits;
    merits.fill(static_cast<std::int16_t>(merit));
    const StepHistory history(merits, merits);
    StepPicker<Gothic> steps(start, history, kNoMove);
    const MoveCode best = steps.next();
    ASSERT_TRUE(steps.put_off());
    std::vector<MoveCode> rest{steps.next()};
    while (rest.back() != best && rest.back() != kNoMove) rest.push_back(steps.next());
    EXPECT_EQ(rest.size(), 22);
    EXPECT_FALSE(steps.put_off());
    EXPECT_EQ(steps.next(), kNoMove);
  }
}

}  // namespace
}  // namespace orloj
