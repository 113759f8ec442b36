// What the transposition table keeps, and what it gives up.
#include "engine/search/transposition_table.hpp"

#include <gtest/gtest.h>

namespace orloj {
namespace {

constexpr Key kSomeKey = 0x1234'5678'9ABC'DEF0;

TEST(TranspositionTable, GivesBackEveryField) {
  TranspositionTable tt(1);
  tt.store(kSomeKey, 0, {0x3FFF, -kMaxEval, kMaxDepth, Bound::kUpper});
  const TtEntry entry = tt.probe(kSomeKey, 9);
  EXPECT_EQ(entry.move, 0x3FFFU);
  EXPECT_EQ(entry.score, -kMaxEval);
  EXPECT_EQ(entry.depth, kMaxDepth);
  EXPECT_EQ(entry.bound, Bound::kUpper);
  EXPECT_EQ(tt.probe(kSomeKey + 1, 0).bound, Bound::kNone);
}

TEST(TranspositionTable, CountsAWinFromWhereItIsFound) {
  TranspositionTable tt(1);
  tt.store(kSomeKey, 4, {kNoMove, win_in(7), 3, Bound::kExact});
  EXPECT_EQ(tt.probe(kSomeKey, 10).score, win_in(13));
  tt.store(kSomeKey, 4, {kNoMove, loss_in(8), 3, Bound::kExact});
  EXPECT_EQ(tt.probe(kSomeKey, 2).score, loss_in(6));
}

TEST(TranspositionTable, AFullBucketGivesUpItsShallowestEntry) {
  TranspositionTable tt(1);
  Key key = kSomeKey;
  for (const Depth depth : {9, 2, 7, 8, 1}) tt.store(key++, 0, {kNoMove, 0, depth, Bound::kLower});
  key = kSomeKey;
  for (const Depth depth : {9, 0, 7, 8, 1}) EXPECT_EQ(tt.probe(key++, 0).depth, depth);
}

}  // namespace
}  // namespace orloj
