// The review, on positions whose truth a shallow search finds with any evaluation.
#include "protocol/review/review.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "protocol/review/annotation.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_play.hpp"

namespace orloj {
namespace {

// Only c3-d4 walks into the capture, and Black then wins at once.
constexpr std::string_view kBlunder = "[FEN \"W:Wc3:Be5\"] 1. c3-d4 e5xc3 0-1";
constexpr std::string_view kCommentedBlunder =
    "[FEN \"W:Wc3:Be5\"] 1. c3-d4! {[%eval 9]} {mine} (1. c3-b4 {also mine}) e5xc3 0-1";

constexpr std::string_view kThreeForFive =
    "1. a3-b4 b6-c5 2. b4-a5 d6-e5 3. b2-a3 c5d4 e3c5 e5f4 g3e5 f6d4b2 a1c3 c7b6 *";

ReviewOptions shallow() {
  ReviewOptions options;
  options.limits.depth = 4;
  return options;
}

PdnGame game_in(std::string_view text) { return read_pdn(text, under("czech")).front().game; }

GameReview reviewed(const PdnGame& game) {
  Engine engine(1);
  return review_game(engine, game, shallow()).value();
}

std::string annotated(PdnGame game) {
  annotate(game, reviewed(game));
  return pdn_text(game);
}

PdnGame long_game() {
  std::mt19937_64 random(3);
  return pdn_game_of(random_game(RuleSet(), random, 40));
}

TEST(Review, PlayingOnPastADrawIsNoMistakeOfTheSideThatReachedIt) {
  const auto text =
      R"([FEN "B:WKc1,Ke1,Kg1,Kh2:BKh8"] [NoProgressPlies "29"] 1... h8-a1 2. c1-a3 *)";
  Engine engine(1);
  const GameReview review =
      review_game(engine, read_pdn(text, under("czech-federation")).front().game, {}).value();
  EXPECT_EQ(review.start.score, 0);
  EXPECT_GT(review.moves.at(0).after.percent(Colour::kWhite), 90);
  EXPECT_EQ(review.moves.at(0).judgement, Judgement::kSound);
}

TEST(Review, JudgesByTheExpectedResultLost) {
  EXPECT_EQ(judgement_of(-20), Judgement::kSound);
  EXPECT_EQ(judgement_of(7), Judgement::kSound);
  EXPECT_EQ(judgement_of(8), Judgement::kInaccuracy);
  EXPECT_EQ(judgement_of(15), Judgement::kMistake);
  EXPECT_EQ(judgement_of(30), Judgement::kBlunder);
}

TEST(Review, MarksABlunderAndNotTheForcedReply) {
  const GameReview review = reviewed(game_in(kBlunder));
  ASSERT_EQ(review.moves.size(), 2);
  EXPECT_EQ(review.moves[0].judgement, Judgement::kBlunder);
  EXPECT_EQ(review.moves[0].after.score, win_in(1));
  EXPECT_TRUE(review.moves[1].is_forced);
  EXPECT_EQ(review.moves[1].judgement, Judgement::kSound);
  const std::string text = annotated(game_in(kBlunder));
  EXPECT_TRUE(mentions(text, "1. c3-d4?? {[%eval #-1]}")) << text;
  EXPECT_TRUE(mentions(text, "to 0%. Better was c3-b4.}")) << text;
  EXPECT_TRUE(mentions(text, "(1. c3-b4")) << text;
}

TEST(Review, NamesTheLineThatPunishesAndEachSidesAccuracy) {
  const GameReview review = reviewed(game_in(kBlunder));
  EXPECT_TRUE(mentions(annotated(game_in(kBlunder)), "{Punished by 1... e5xc3}"));
  EXPECT_LT(review.accuracy(Colour::kWhite).value(), 15);
  EXPECT_FALSE(review.accuracy(Colour::kBlack));
}

TEST(Review, ASacrificeThatAloneWinsIsAnOnlyMoveAndItsMarkCanBeTakenOut) {
  const PdnGame game =
      game_in("[FEN \"W:Wc1,g1,d2,h2,c3,e3,a5:Be5,f6,h6,a7,e7,b8,h8\"] 1. a5-b6 *");
  Engine engine(1);
  PdnGame marked = game;
  annotate(marked, review_game(engine, game, {}).value());
  EXPECT_TRUE(mentions(pdn_text(marked), "1. a5-b6! ")) << pdn_text(marked);
  remove_annotations(marked);
  marked.tags = game.tags;
  EXPECT_EQ(pdn_text(marked), pdn_text(game));
}

TEST(Review, WhatShowsOnlyLaterIsChargedToTheMoveThatAllowedIt) {
  // Black gives three men to take five, which a search of one ply cannot see.
  const PdnGame game = game_in(kThreeForFive);
  Engine engine(1);
  ReviewOptions options;
  options.limits.depth = 1;
  const GameReview review = review_game(engine, game, options).value();
  for (std::size_t ply = 1; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    EXPECT_GE(move.before.score, -move.after.score) << ply;
  }
  EXPECT_TRUE(is_error(review.moves.at(4).judgement));
}

TEST(Review, ABetterLineIsLongEnoughToShowItsPoint) {
  Engine engine(1);
  ReviewOptions options;
  options.limits.nodes = 10;
  const GameReview review = review_game(engine, game_in(kBlunder), options).value();
  EXPECT_GE(review.moves.at(0).better.size(), 4);
}

TEST(Review, KeepsWhatAPersonWroteAndReplacesItsOwn) {
  const std::string once = annotated(game_in(kCommentedBlunder));
  EXPECT_TRUE(mentions(once, "1. c3-d4! {[%eval 9]} {mine}")) << once;
  PdnGame again = game_in(once);
  EXPECT_EQ(annotated(again), once);
  remove_annotations(again);
  again.tags = game_in(kCommentedBlunder).tags;
  EXPECT_EQ(pdn_text(again), pdn_text(game_in(kCommentedBlunder)));
}

TEST(Review, KeepsAScoreOrALineThatIsThereAndAddsNoSecond) {
  for (const std::string comment :
       {"{[%eval -0.35]}", "{[%eval 0.3,20] mine}", "{so [%eval #-1]}"}) {
    const std::string once =
        annotated(game_in("[FEN \"W:Wc3:Be5\"] 1. c3-d4?? " + comment + " (1. c3-b4) e5xc3 *"));
    const PdnMove move = game_in(once).line.moves.at(0);
    EXPECT_TRUE(mentions(once, "c3-d4?? " + comment)) << once;
    EXPECT_EQ(move.comments.size(), 3) << once;
    EXPECT_EQ(move.variations.size(), 1) << once;
    EXPECT_EQ(annotated(game_in(once)), once);
  }
}

TEST(Review, DoublesNothingWithoutItsTagOrAfterAnEdit) {
  const std::string once = annotated(game_in(kBlunder));
  for (const std::string& text :
       {replaced(once, "[ReviewedBy \"Orloj\"]\n", ""), replaced(once, "\"Orloj\"", "\"The club\""),
        replaced(once, "c3-b4.}", "c3-b4. Ah}")}) {
    EXPECT_NE(text, once);
    const PdnGame before = game_in(text);
    const PdnGame after = game_in(annotated(before));
    const std::vector<std::string>& was = before.line.moves.at(0).comments;
    const std::vector<std::string>& is = after.line.moves.at(0).comments;
    EXPECT_TRUE(std::is_permutation(was.begin(), was.end(), is.begin(), is.end())) << text;
    EXPECT_EQ(after.line.moves.at(0).variations.size(), 1) << text;
    EXPECT_EQ(after.tag("ReviewedBy"), before.tag("ReviewedBy"));
  }
}

TEST(Review, FollowsASetUpCommandAndAGameWithNoMoves) {
  const GameReview review = reviewed(game_in("1. c3-d4 /FEN \"W:Wc3:Be5\"/ 2. c3-d4 *"));
  EXPECT_EQ(review.moves.at(1).judgement, Judgement::kBlunder);
  EXPECT_EQ(reviewed(game_in("[FEN \"B:Wa1:B\"] *")).start.percent(Colour::kWhite), 100);
}

TEST(Review, SeveralEnginesGiveWhatOneGives) {
  Engine first(1);
  Engine second(1);
  const std::array engines{&first, &second};
  PdnGame game = long_game();
  const std::array<const PdnGame*, 2> games{&game, &game};
  std::vector<double> shares;
  ReviewOptions options = shallow();
  options.progress = [&](double share) { shares.push_back(share); };
  const std::vector<GameReview> reviews = review_games(engines, games, options).value();
  annotate(game, reviews.at(1));
  EXPECT_EQ(pdn_text(game), annotated(long_game()));
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_EQ(shares.back(), 1);
}

TEST(Review, CanBeCancelled) {
  Engine engine(1);
  std::atomic<bool> cancel = false;
  int reports = 0;
  const auto cancel_at_once = [&](double) { cancel = ++reports > 0; };
  EXPECT_FALSE(review_game(engine, long_game(), {shallow().limits, &cancel, cancel_at_once}));
  EXPECT_EQ(reports, 1);
}

}  // namespace
}  // namespace orloj
