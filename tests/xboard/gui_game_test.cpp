#include "protocol/xboard/gui_game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/xboard/fen.hpp"
#include "protocol/xboard/highlighter.hpp"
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

void expect_clicks_are_marked(const GuiGame& game, const GuiMove& gui_move) {
  Highlighter highlighter;
  std::string answer = highlighter.lift(game, gui_move.from);
  for (const Square square : gui_move.taken) {
    ASSERT_EQ(mark_on(answer, square), 'C');
    answer = highlighter.lift(game, square);
  }
  EXPECT_EQ(mark_on(answer, gui_move.to), gui_move.crowns ? 'B' : 'Y');
  EXPECT_EQ(highlighter.put(gui_move.to), gui_move.crowns ? "choice D" : "");
}

void enter_as_gui_moves(GuiGame& game, const Move& move) {
  for (const GuiMove& gui_move : game.gui_moves_left(move)) {
    if (game.is_pass_due()) {
      const std::string told = position_text(game.gui_position().after_pass());
      ASSERT_TRUE(game.go_to_pass(parse_position(game.game().rules(), told)));
      const std::vector<Move> left = game.moves_left();
      ASSERT_EQ(std::count(left.begin(), left.end(), move), 1);
    }
    expect_clicks_are_marked(game, gui_move);
    game.play(parse_gui_move(gui_move_text(gui_move)).value());
  }
}

TEST(GuiGame, EveryLegalMoveCanBeClickedPlayedAndUndone) {
  for (const RuleSet rules : RuleSet::all()) {
    int long_captures = 0;
    for (const Position& position : sample_positions(rules, 600)) {
      SCOPED_TRACE(fen_text(position));
      GuiGame game(Game(rules, position));
      for (const Move& move : game.moves_left()) {
        enter_as_gui_moves(game, move);
        ASSERT_EQ(game.gui_position(), position.after(move));
        ASSERT_EQ(game.game().moves(), std::vector{move});
        if (game.plies() > 1) ++long_captures;
        game.undo(game.plies());
        ASSERT_EQ(game.gui_position(), position);
      }
    }
    EXPECT_GT(long_captures, 5) << rules.name();
  }
}

// Such a move would leave the pieces that it jumps on XBoard's board.
TEST(GuiGame, TwoSquaresAreTakenOnlyForALegalStep) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 12)) {
      const std::vector<Move> legal = rules.legal_moves(position);
      for (const Square from : Squares(position.own)) {
        for (Square to = 0; to < kSquareCount; ++to) {
          GuiGame game(Game(rules, position));
          const Move step = position.step(from, to);
          const GuiMove gui_move{from, {}, to, step.crowns};
          if (std::count(legal.begin(), legal.end(), step) == 0) {
            ASSERT_THROW(game.play(gui_move), BadInput)
                << fen_text(position) << gui_move_text(gui_move);
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace orloj::xboard
