// The rules that end a game, and the values that a game is made of.
#include "engine/game/game.hpp"

#include <gtest/gtest.h>

#include "engine/board/move_list.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"

namespace orloj {
namespace {

constexpr Outcome kOngoing;
constexpr Outcome kRepetition{Result::kDraw, Reason::kRepetition};
constexpr Outcome kNoProgress{Result::kDraw, Reason::kNoProgress};
constexpr const char* kThereAndBack = "c1d2 b8a7 d2c1 a7b8";

Game game_after(const char* rule_set, const char* fen, const std::string& moves = "") {
  const RuleSet rules = parse_rule_set(rule_set);
  Game game(rules, parse_fen(rules, fen));
  play_moves(game, moves);
  return game;
}

TEST(Game, NoMoveLoses) {
  EXPECT_EQ(game_after("czech", "W:Wa1:Bb2,c3").outcome(),
            (Outcome{Result::kBlackWins, Reason::kNoMoves}));
  EXPECT_EQ(game_after("czech", "W:Wc3:Bd4", "c3e5").outcome(),
            (Outcome{Result::kWhiteWins, Reason::kNoMoves}));
}

TEST(Game, KnowsWhatHasStoodTwiceThroughEveryUndo) {
  Game game = game_after("czech", "W:WKc1,h2:BKb8", kThereAndBack);
  EXPECT_TRUE(game.twofold_keys().empty());
  const std::vector<Key> start{key_of(game.position())};
  play_moves(game, "h2g3");
  game.undo();
  play_moves(game, "c1d2");
  EXPECT_EQ(game.twofold_keys(), start);
  Game tried = game.continuation();
  play_moves(tried, "b8a7 d2c1 a7b8");
  EXPECT_EQ(tried.outcome(), kRepetition);
  game.undo();
  EXPECT_TRUE(game.twofold_keys().empty());
  EXPECT_EQ(game.outcome(), kOngoing);
}

TEST(Game, TheStartCountsTowardARepetition) {
  Game game = game_after("czech", "W:WKc1:BKb8", kThereAndBack);
  play_moves(game, "c1d2 b8a7 d2c1");
  EXPECT_EQ(game.outcome(), kOngoing);
  play_moves(game, "a7b8");
  EXPECT_EQ(game.outcome(), kRepetition);
}

TEST(Game, ARepetitionNeedsTheSameSideToMove) {
  // White takes three moves for its round, and Black two.
  const Game game =
      game_after("gothic", "W:WKa1:BKh8", "a1a2 h8h7 a2b1 h7h8 b1a1 h8h7 a1a2 h7h8 a2a1");
  EXPECT_EQ(game.outcome(), kOngoing);
}

TEST(Game, GothicMenAloneCanRepeat) {
  const std::string shuffle = "a2b2 h7g7 b2a2 g7h7 ";
  EXPECT_EQ(game_after("gothic", "W:Wa2:Bh7", shuffle + shuffle).outcome(), kRepetition);
}

TEST(Game, ADrawIsAClaimThatPlayCanPass) {
  Game game = game_after("czech", "W:WKc1:BKb8", std::string(kThereAndBack) + " " + kThereAndBack);
  play_moves(game, "c1a3");
  EXPECT_EQ(game.outcome(), kOngoing);
  game.undo();
  EXPECT_EQ(game.outcome(), kRepetition);
}

TEST(Game, EightyQuietPliesDraw) {
  EXPECT_EQ(game_after("czech", "W:WKc1:BKb8:H78", "c1d2").outcome(), kOngoing);
  Game game = game_after("czech", "W:WKc1:BKb8:H78", "c1d2 b8a7");
  EXPECT_EQ(game.outcome(), kNoProgress);
  game.set_draw_plies(81);
  EXPECT_EQ(game.outcome(), kOngoing);
  game.set_draw_plies(0);
  EXPECT_EQ(game.outcome(), kOngoing);
}

TEST(Game, OnlyACaptureOrAManChangingRankIsProgress) {
  const auto count_after = [](const char* fen, const char* move) {
    return game_after("gothic", fen, move).position().quiet_plies;
  };
  EXPECT_EQ(count_after("W:Wd4:Bh8:H7", "d4d5"), 0);
  EXPECT_EQ(count_after("W:Wd4:Bh8:H7", "d4e4"), 8);
  EXPECT_EQ(count_after("W:WKd4:Bh8:H7", "d4d5"), 8);
  EXPECT_EQ(count_after("W:Wd4:Be4,h8:H7", "d4f4"), 0);
}

TEST(Game, ALossComesBeforeRepetitionAndThatBeforeNoProgress) {
  EXPECT_EQ(game_after("czech", "W:Wa1:Bb2,c3:H80").outcome().reason, Reason::kNoMoves);
  const std::string twice = std::string(kThereAndBack) + " " + kThereAndBack;
  EXPECT_EQ(game_after("czech", "W:WKc1:BKb8:H79", twice).outcome(), kRepetition);
}

Reason federation_reason(const char* fen, const std::string& moves = "") {
  return game_after("czech-federation", fen, moves).outcome().reason;
}

TEST(FederationDraws, ThirtyQuietPliesDraw) {
  EXPECT_EQ(federation_reason("W:WKa3,Kc1,Ke1:BKb8,Kh4:H29"), Reason::kNone);
  EXPECT_EQ(federation_reason("W:WKa3,Kc1,Ke1:BKb8,Kh4:H30"), Reason::kNoProgress);
  EXPECT_EQ(federation_reason("W:WKa3,Kc1:BKh2:H30"), Reason::kNoProgress);
}

TEST(FederationDraws, ALoneKingHoldsOutForTenPlies) {
  for (const std::string pieces : {"W:WKa3:BKh2", "W:WKa3,Kc1:BKh2", "B:WKa3:BKh2,h6"}) {
    EXPECT_EQ(federation_reason((pieces + ":H9").c_str()), Reason::kNone);
    EXPECT_EQ(federation_reason((pieces + ":H10").c_str()), Reason::kFewPieces);
  }
  for (const char* other : {"W:Wa3,c1:BKh2:H20", "W:WKa3:Bh6:H20", "W:WKa3,Kc1,e1:BKh8:H20",
                            "W:WKa3,Kc1:BKh2,Kb8:H20", "W:WKa3,Kc1,Ke1:BKh8:H20"}) {
    EXPECT_EQ(federation_reason(other), Reason::kNone) << other;
  }
}

TEST(FederationDraws, ACaptureStartsTheCountAgainButAMansMoveDoesNot) {
  EXPECT_EQ(federation_reason("W:WKa3,g7:BKh2:H8", "g7h8 h2g1"), Reason::kFewPieces);
  Game game = game_after("czech-federation", "B:WKa3,Kg3:BKh2:H9", "h2f4");
  EXPECT_EQ(game.few_pieces().plies(), 0);
  game.undo();
  EXPECT_EQ(game.continuation().few_pieces().plies(), 9);
  EXPECT_EQ(game_after("czech-federation", "W:Wa3,g7:BKh2:H8", "g7h8").few_pieces().plies(), 0);
}

TEST(FederationDraws, AgainstThreeKingsOnlyPliesOnTheLongDiagonalCount) {
  const char* fen = "W:WKa3,Kc1,Ke1:BKh8";
  const std::string nine = "a3b4 h8a1 b4a5 a1h8 a5b6 h8a1 b6a7 a1h8 a7g1 ";
  EXPECT_EQ(federation_reason(fen, nine), Reason::kNone);
  EXPECT_EQ(federation_reason(fen, nine + "h8e5"), Reason::kFewPieces);
  EXPECT_EQ(federation_reason(fen, nine + "h8e5 g1a7 e5h2"), Reason::kNone);
}

TEST(FederationDraws, ApplyOnlyWhileBothOptionsAreAtTheirDefaults) {
  Game game = game_after("czech-federation", "W:WKa3,Kc1:BKh2:H40");
  for (const DrawSettings other : {DrawSettings{80, DrawRules::kPlain}, {79}, {0}}) {
    game.set_draw_settings(other);
    EXPECT_EQ(game.outcome(), kOngoing);
  }
  EXPECT_EQ(game_after("czech", "W:WKa3,Kc1:BKh2:H40").outcome(), kOngoing);
}

TEST(Board, TurningsMoveTheRightSquares) {
  const Bitboard b1 = bit(square_at(1, 0));
  EXPECT_EQ(flipped(b1), bit(square_at(1, 7)));
  EXPECT_EQ(mirrored(b1), bit(square_at(6, 0)));
  EXPECT_EQ(rotated(b1), bit(square_at(6, 7)));
  EXPECT_TRUE(contains(kDarkSquares, square_at(0, 0)));
}

TEST(Board, AMoveListKeepsEveryMoveAsItGrows) {
  MoveList moves;
  for (Bitboard number = 0; number < 5000; ++number)
    moves.push_back(make_move(0, 1, number, false));
  ASSERT_EQ(moves.size(), 5000U);
  for (std::size_t index = 0; index < moves.size(); ++index)
    ASSERT_EQ(moves[index].captured, index);
}

}  // namespace
}  // namespace orloj
