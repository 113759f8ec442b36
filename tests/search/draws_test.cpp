// The draw rules as the search sees them, and Contempt.
#include <gtest/gtest.h>

#include "tests/search/searching.hpp"

namespace orloj {
namespace {

// Black's lone king is lost unless a rule saves it.
constexpr std::string_view kHopeless = "B:WKa1,Kb1,Kc1,Kd1,Ke1,Kf1,Kg1:BKh8";
constexpr std::string_view kThereAndBack = "h8g8 a1a2 g8h8 a2a1 ";

Score score_of(const Game& game, Depth depth, Score contempt = 0) {
  Engine engine(1);
  engine.settings().contempt = contempt;
  return engine.search(game, to_depth(depth)).lines.at(0).score;
}

Game after_two_rounds() {
  return game_from("gothic", kHopeless, std::string(kThereAndBack) + std::string(kThereAndBack));
}

TEST(SearchDraws, AThirdTimeSavesALostGame) {
  const Game game = after_two_rounds();
  const Line line = Engine(1).search(game, to_depth(6)).lines.at(0);
  EXPECT_EQ(line.score, 0);
  EXPECT_EQ(line.moves[0], game.moves()[0]);
}

TEST(SearchDraws, ASecondTimeDoesNot) {
  EXPECT_LT(score_of(game_from("gothic", kHopeless, kThereAndBack), 6), -200);
}

TEST(SearchDraws, ContemptLowersADrawForTheSideThatSearches) {
  EXPECT_EQ(score_of(after_two_rounds(), 6, 30), -30);
  EXPECT_EQ(score_of(after_two_rounds(), 6, -30), 30);
}

TEST(SearchDraws, TheNoProgressLimitIsSeenInsideTheTree) {
  Game game = game_from("gothic", std::string(kHopeless) + ":H76");
  EXPECT_EQ(score_of(game, 6), 0);
  game.set_draw_plies(0);
  EXPECT_LT(score_of(game, 6), -200);
}

TEST(SearchDraws, TheFederationsDrawsAreSeenInsideTheTree) {
  for (const char* fen : {"B:WKa3,Kc1,Ke1,Kg1:BKh8:H29", "W:WKa3,c1:BKh8:H6"}) {
    Game game = game_from("czech-federation", fen);
    EXPECT_EQ(score_of(game, 8), 0) << fen;
    game.set_draw_settings({.rules = DrawRules::kPlain});
    EXPECT_NE(score_of(game, 8), 0) << fen;
  }
}

TEST(SearchDraws, AMateThatTheCountOfFewPiecesSpoilsIsNone) {
  Limits limits;
  limits.mate = 3;
  const auto score = [&](const std::string& count) {
    const Game game = game_from("czech-federation", "W:WKc5,Kd6:BKh2" + count);
    return Engine(1).search(game, limits).lines.at(0).score;
  };
  EXPECT_EQ(score(":H6"), win_in(5));
  EXPECT_FALSE(is_mate(score(":H7")));
}

TEST(SearchDraws, AnEntryFromFarOffTheLimitDoesNotHideIt) {
  Engine engine(1);
  engine.search(game_from("gothic", std::string(kHopeless) + ":H64"), to_depth(8));
  const Game late = game_from("gothic", std::string(kHopeless) + ":H76");
  EXPECT_EQ(engine.search(late, to_depth(6)).lines.at(0).score, 0);
}

TEST(SearchDraws, AWinOnTheLastQuietPlyStands) {
  // Moving the king to g1 shuts in Black's only man.
  EXPECT_EQ(score_of(game_from("czech", "W:WKd4:Bh2:H79"), 4), win_in(1));
}

TEST(SearchDraws, PastTheLimitNoPieceIsGivenAway) {
  for (const char* count : {":H80", ":H200"}) {
    const Game game = game_from("czech", std::string("W:WKd4,Kb2:BKh6,Kb8") + count);
    const Move move = Engine(1).search(game, to_depth(8)).lines.at(0).moves[0];
    EXPECT_FALSE(game.rules().can_capture(game.position().after(move)));
  }
}

TEST(SearchDraws, AWonEndingIsWonBeforeTheLimit) {
  for (Game game :
       {game_from("czech", "W:WKa1,Kc1,Ke1:BKb8"), game_from("czech", "W:WKh2,a5,Kh8:BKf2"),
        game_from("gothic", "W:Wa1,b1,c1,d1,e1,f1,g1:Bd8,e8")}) {
    Engine engine(1);
    while (!game.outcome().is_over()) {
      game.play(engine.search(game, to_nodes(30'000)).lines.at(0).moves[0]);
    }
    EXPECT_EQ(game.outcome().result, Result::kWhiteWins) << fen_text(game.position());
  }
}

}  // namespace
}  // namespace orloj
