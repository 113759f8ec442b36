// What is read is written back, by the standard's rules for writers.
#include <gtest/gtest.h>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_play.hpp"

namespace orloj {
namespace {

TEST(PdnWriting, WritesTheStandardsForm) {
  EXPECT_EQ(
      rewritten("[Own \"a \\\"b\\\" \\\\\"] [FEN \"B:W22,K32:B11.\"] 12... 11-15 13. 22-18 2-0"),
      "[Own \"a \\\"b\\\" \\\\\"]\n[FEN \"B:WKg1,c3:Bf6\"]\n[Result \"1-0\"]\n"
      "[GameType \"29,W,8,8,A0,0\"]\n[Variant \"czech-federation\"]\n\n"
      "12... f6-e5 13. c3-d4 *\n\n");
}

TEST(PdnWriting, KeepsEveryRemarkInItsPlace) {
  for (const std::string moves : {
           "{first} 1. c3-d4!? $14 {one} {two [%clk 1:00:00]} 1... f6-e5 *",
           "1. c3-d4 (1. a3-b4 b6-c5 ({or} 1... b6-a5?)) {between} (1. g3-h4) 1... f6-e5 *",
           "(1. a3-b4) 1. c3-d4 *",
           "1. c3-d4 /FEN \"W:Wa1:Bh8\"/ 2. a1-b2 /FEN \"W:Wc1:Bh8\"/ *",
       }) {
    EXPECT_EQ(moves_rewritten(moves), moves);
  }
}

TEST(PdnWriting, TurnsOtherRemarksIntoStandardOnes) {
  EXPECT_EQ(moves_rewritten("1. c3-d4(?) f6-e5 ! +- 2. d4xf6* g7xe5 % so}\n1-0 on time"),
            "1. c3-d4? f6-e5! $18 2. d4xf6 $7 g7xe5 {so)} {on time} *");
  EXPECT_EQ(moves_rewritten("1. c3-d4 (1... f6-e5 2. d4xf6) f6-g5"),
            "1. c3-d4 (1. c3-d4 f6-e5 2. d4xf6) 1... f6-g5 *");
}

TEST(PdnWriting, ACaptureIsShortUnlessAnotherHasTheSameEnds) {
  const auto written = [](std::string_view fen, std::string_view move) {
    const RuleSet rules = parse_rule_set("czech");
    const Position position = parse_fen(rules, fen);
    return pdn_move_text(rules, position, parse_move(rules, position, move).move);
  };
  EXPECT_EQ(written("W:Wc1:Bd2,f4", "c1e3g5"), "c1xg5");
  EXPECT_EQ(written("W:We1:Bd2,f2,d4,f4", "e1c3e5"), "e1xc3xe5");
  // On a straight run, the square just behind the piece is named, wherever the king landed.
  EXPECT_EQ(written("W:WKh8:Bg7,c3,g5,g3,e3", "h8d4b2"), "h8xf6xb2");
}

TEST(PdnWriting, EveryLegalMoveReadsBackAsItself) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 1500)) {
      for (const Move& move : rules.legal_moves(position)) {
        const std::string text = pdn_move_text(rules, position, move);
        ASSERT_EQ(parse_move(rules, position, text).move, move) << fen_text(position) << text;
      }
    }
  }
}

TEST(PdnWriting, WholeGamesReadBack) {
  std::mt19937_64 random(5);
  for (const RuleSet rules : RuleSet::all()) {
    for (int round = 0; round < 30; ++round) {
      const Game game = random_game(rules, random);
      const PdnGame read = read_pdn(pdn_text(pdn_game_of(game))).front().game;
      EXPECT_EQ(read.rules, rules);
      EXPECT_EQ(read.played().moves(), game.moves());
    }
  }
}

TEST(PdnWriting, TheNoProgressCountStaysOutOfTheFenAndIsNotLost) {
  const std::string text = rewritten("[FEN \"W:WKa1:BKh6:H12\"] *");
  EXPECT_TRUE(mentions(text, "[FEN \"W:WKa1:BKh6\"]"));
  EXPECT_EQ(read_pdn(text).front().game.start.quiet_plies, 12);
}

TEST(PdnWriting, AGameAtALimitReadsBackWithWhatOrlojAdds) {
  std::string text = "[Site \"" + std::string(kMaxTokenBytes - 4, '\x7F') + "\"]\n";
  for (std::size_t tag = 1; tag < kMaxTags; ++tag) text += "[T" + std::to_string(tag) + " \"x\"]\n";
  text += "1. c3-d4 {" + std::string(kMaxCommentBytes, '\x7F') + "} 1-0";
  PdnGame game = read_pdn(text).front().game;
  game.set_tag(kReviewTag, "Orloj");
  const std::vector<PdnEntry> again = read_pdn(pdn_text(game));
  ASSERT_EQ(again.size(), 1);
  EXPECT_FALSE(again[0].fault);
  EXPECT_EQ(again[0].game.tags.size(), kMaxTags + 4);
  game.set_tag("OneTooMany", "x");
  EXPECT_THROW(pdn_text(game), BadInput);
}

TEST(PdnWriting, TextCannotBecomeMovesOrSteerATerminal) {
  PdnGame game;
  game.set_tag("White", "x\"] 1. c3-d4 [Y \"\\");
  game.set_tag("Black", "\x1B[2J\nz");
  game.line.comments.emplace_back("} 1. c3-d4 {\a");
  const std::string text = pdn_text(game);
  EXPECT_EQ(text.find_first_of("\x1B\a"), std::string::npos);
  const std::vector<PdnEntry> read = read_pdn(text);
  ASSERT_EQ(read.size(), 1);
  EXPECT_EQ(read[0].game.tag("White"), game.tag("White"));
  EXPECT_TRUE(!read[0].fault && read[0].game.line.moves.empty());
}

}  // namespace
}  // namespace orloj
