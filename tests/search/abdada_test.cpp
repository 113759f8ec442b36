// How threads share out the quiet moves of a node.
#include "engine/search/abdada.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <vector>

#include "engine/search/move_picker.hpp"
#include "engine/variants/gothic.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {
namespace {

TEST(BusyMoves, MarkOneMoveOfOnePositionUntilTheyEnd) {
  BusyMoves busy_moves;
  std::optional<BusyMark> first(std::in_place, busy_moves, 12345, 7);
  EXPECT_FALSE(first->was_busy());
  EXPECT_TRUE(BusyMark(busy_moves, 12345, 7).was_busy());
  EXPECT_TRUE(BusyMark(busy_moves, 12345, 7).was_busy());
  EXPECT_FALSE(BusyMark(busy_moves, 12345, 8).was_busy());
  EXPECT_FALSE(BusyMark(busy_moves, 54321, 7).was_busy());
  first.reset();
  EXPECT_FALSE(BusyMark(busy_moves, 12345, 7).was_busy());
}

TEST(MovePicker, GivesADeferredMoveOnceMoreAndLast) {
  const Position start = RuleSet::named("gothic").value().start();
  for (const int score : {-kMaxHistory, 0, kMaxHistory}) {
    HistoryTable scores;
    scores.fill(static_cast<std::int16_t>(score));
    const QuietHistory history(scores, scores);
    MovePicker<Gothic> picker(start, history, kNoMove);
    const MoveCode best = picker.next();
    ASSERT_TRUE(picker.defer());
    std::vector<MoveCode> rest{picker.next()};
    while (rest.back() != best && rest.back() != kNoMove) rest.push_back(picker.next());
    EXPECT_EQ(rest.size(), 22);
    EXPECT_FALSE(picker.defer());
    EXPECT_EQ(picker.next(), kNoMove);
  }
}

}  // namespace
}  // namespace orloj
