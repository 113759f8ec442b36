#include "protocol/xboard/shown_game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/xboard/diagram.hpp"
#include "protocol/xboard/hand.hpp"
#include "tests/support/random_play.hpp"

namespace orloj::xboard {
namespace {

// The letter that the answer to `lift` puts on a square; '1' for none.
char mark_on(const std::string& answer, Square square) {
  std::string letters;
  const auto words = split_words(answer);
  for (const char letter : words.at(1)) {
    if (letter != '/')
      letters += is_digit(letter) ? std::string(letter - '0', '1') : std::string{letter};
  }
  return letters.at(square_at(file_of(square), 7 - rank_of(square)));
}

void expect_clicks_are_marked(const ShownGame& game, const Part& part) {
  Hand hand;
  std::string answer = hand.lift(game, part.from);
  for (const Square square : part.taken) {
    ASSERT_EQ(mark_on(answer, square), 'C');
    answer = hand.lift(game, square);
  }
  EXPECT_EQ(mark_on(answer, part.to), part.crowns ? 'B' : 'Y');
  EXPECT_EQ(hand.put(part.to), part.crowns ? "choice D" : "");
}

void enter_by_parts(ShownGame& game, const Move& move) {
  for (const Part& part : game.parts_left(move)) {
    if (game.is_pass_due()) {
      const std::string told = position_text(game.shown().after_pass());
      ASSERT_TRUE(game.go_to_pass(parse_position(game.game().rules(), told)));
      const std::vector<Move> left = game.moves_left();
      ASSERT_EQ(std::count(left.begin(), left.end(), move), 1);
    }
    expect_clicks_are_marked(game, part);
    game.play(parse_part(part_text(part)).value());
  }
}

TEST(ShownGame, EveryLegalMoveCanBeClickedPlayedAndUndone) {
  for (const RuleSet rules : RuleSet::all()) {
    int long_captures = 0;
    for (const Position& position : sample_positions(rules, 600)) {
      SCOPED_TRACE(fen_text(position));
      ShownGame game(Game(rules, position));
      for (const Move& move : game.moves_left()) {
        enter_by_parts(game, move);
        ASSERT_EQ(game.shown(), position.after(move));
        ASSERT_EQ(game.game().moves(), std::vector{move});
        if (game.plies() > 1) ++long_captures;
        game.undo(game.plies());
        ASSERT_EQ(game.shown(), position);
      }
    }
    EXPECT_GT(long_captures, 5) << rules.name();
  }
}

// Such a move would leave the pieces that it jumps on XBoard's board.
TEST(ShownGame, TwoSquaresAreTakenOnlyForALegalStep) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 12)) {
      const std::vector<Move> legal = rules.legal_moves(position);
      for (const Square from : Squares(position.own)) {
        for (Square to = 0; to < kSquareCount; ++to) {
          ShownGame game(Game(rules, position));
          const Move step = position.step(from, to);
          const Part part{from, {}, to, step.crowns};
          if (std::count(legal.begin(), legal.end(), step) == 0) {
            ASSERT_THROW(game.play(part), BadInput) << fen_text(position) << part_text(part);
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace orloj::xboard
