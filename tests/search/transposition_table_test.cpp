// What the transposition table keeps, and what it gives up.
#include "engine/search/transposition_table.hpp"

#include <gtest/gtest.h>

namespace orloj {
namespace {

constexpr Key kSomeKey = 0x1234'5678'9ABC'DEF0;

TEST(TranspositionTable, GivesBackEveryField) {
  TranspositionTable table(1);
  table.store(kSomeKey, 0, {0x3FFF, -kMaxEstimate, kMaxDepth, Bound::kUpper});
  const TableEntry entry = table.find(kSomeKey, 9);
  EXPECT_EQ(entry.move, 0x3FFFU);
  EXPECT_EQ(entry.score, -kMaxEstimate);
  EXPECT_EQ(entry.depth, kMaxDepth);
  EXPECT_EQ(entry.bound, Bound::kUpper);
  EXPECT_EQ(table.find(kSomeKey + 1, 0).bound, Bound::kNone);
}

TEST(TranspositionTable, CountsAWinFromWhereItIsFound) {
  TranspositionTable table(1);
  table.store(kSomeKey, 4, {kNoMove, win_in(7), 3, Bound::kExact});
  EXPECT_EQ(table.find(kSomeKey, 10).score, win_in(13));
  table.store(kSomeKey, 4, {kNoMove, loss_in(8), 3, Bound::kExact});
  EXPECT_EQ(table.find(kSomeKey, 2).score, loss_in(6));
}

TEST(TranspositionTable, AFullBucketGivesUpItsShallowestEntry) {
  TranspositionTable table(1);
  Key key = kSomeKey;
  for (const Depth depth : {9, 2, 7, 8, 1})
    table.store(key++, 0, {kNoMove, 0, depth, Bound::kLower});
  key = kSomeKey;
  for (const Depth depth : {9, 0, 7, 8, 1}) EXPECT_EQ(table.find(key++, 0).depth, depth);
}

}  // namespace
}  // namespace orloj
