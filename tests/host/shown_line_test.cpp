// Where a line for people is cut.
#include "protocol/host/shown_line.hpp"

#include <gtest/gtest.h>

#include "tests/search/searching.hpp"

namespace orloj {
namespace {

std::size_t plies_shown(std::string_view fen, std::string_view moves, Score score = 0) {
  const Game game = game_from("gothic", fen, moves);
  const Line line{.moves = game.moves(), .score = score, .chances = {}};
  return without_shuffling(game.positions()[0], line).size();
}

TEST(ShownLine, EndsWhereMenOnlyStepSideways) {
  EXPECT_EQ(plies_shown("W:Wa1:Ba8", "a1b1 a8b8 b1c1 b8c8 c1c2"), 1U);
  EXPECT_EQ(plies_shown("W:Wa1:Ba8", "a1a2 a8a7 a2b2 a7b7 b2c2 b7c7"), 2U);
  EXPECT_EQ(plies_shown("W:Wa1:Ba8", "a1b1 a8b8 b1c1 b8b7 c1d1"), 5U);
}

TEST(ShownLine, KeepsAKingsJourneyButNotItsToAndFro) {
  EXPECT_EQ(plies_shown("W:WKa1:BKh8", "a1b1 h8g8 b1c1 g8f8 c1d1 f8e8"), 6U);
  EXPECT_EQ(plies_shown("W:WKa1:BKh8", "a1b1 h8g8 b1a1 g8h8 a1b1"), 2U);
}

TEST(ShownLine, KeepsAWinWhole) {
  EXPECT_EQ(plies_shown("W:Wa1:Ba8", "a1b1 a8b8 b1c1 b8c8 c1c2", win_in(21)), 5U);
}

}  // namespace
}  // namespace orloj
