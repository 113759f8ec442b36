// Writing moves, reading them, and saying why one is refused.
#include <gtest/gtest.h>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "tests/notation/refusal.hpp"
#include "tests/support/random_play.hpp"

namespace orloj {
namespace {

constexpr const char* kCzechStartFen = "W:W21-32:B1-12";

// The route that a text means, or why it is refused.
std::string reading_of(const char* rule_set, const char* fen, std::string_view text) {
  const RuleSet rules = parse_rule_set(rule_set);
  try {
    return move_text(parse_move(rules, parse_fen(rules, fen), text), MoveStyle::kWire);
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
}

std::string line_read_from(std::string_view list) {
  Game game;
  play_moves(game, list);
  return numbered_line(game.rules(), game.positions().front(), game.moves());
}

TEST(MoveText, EveryRouteSurvivesARoundTripInBothStyles) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 600)) {
      for (const RoutedMove& routed : all_routes(rules, position)) {
        for (const MoveStyle style : {MoveStyle::kWire, MoveStyle::kPeople}) {
          const RoutedMove read = parse_move(rules, position, move_text(routed, style));
          ASSERT_TRUE(read.move == routed.move && read.route == routed.route)
              << fen_text(position) << " " << move_text(routed, style);
        }
      }
    }
  }
}

TEST(MoveText, IsReadAsPeopleWriteIt) {
  for (const char* text : {"c3d4", "c3-d4", "C3-D4", "c3xd4", "c3:d4", "c3\u00D7d4", " c3 - d4 ",
                           "c3 d4", "c3 \u2013 d4", "22-18", "22 18", "c3-d4!?", "cd4", "C:D4"}) {
    EXPECT_EQ(reading_of("czech", kCzechStartFen, text), "c3d4") << text;
  }
  for (const char* text : {"", "c3", "c3-", "-c3d4", "c3--d4", "c3d4q", "(none)"}) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "is not a move",
                        reading_of("czech", kCzechStartFen, text));
  }
}

TEST(MoveText, AShortFormMustFitOneMove) {
  EXPECT_EQ(reading_of("czech", "W:WKa1:Bc3,f4", "a1xg3"), "a1e5g3");
  EXPECT_EQ(reading_of("czech", "W:Wc1:Bb2,d2,b4,d4", "c1xc5"),
            "more than one capture fits: c1xa3xc5 or c1xe3xc5");
  EXPECT_EQ(reading_of("czech-federation", "W:WKe1:Bd2,f2,d4,f4", "e1xe1"), "e1c3e5g3e1");
  EXPECT_EQ(reading_of("czech-federation", "W:WKe1:Bd2,f2,d4,f4", "e1g3c3e1"), "e1g3e5c3e1");
}

TEST(MoveText, ACompleteRouteWinsOverAShortForm) {
  // d4xb4xd6 and d4xf4xd6 both have d4xd6 for short.
  EXPECT_EQ(reading_of("gothic", "W:Wd4:Bc3,d3,e3,c4,e4,c5,d5,e5", "d4xd6"), "d4d6");
}

TEST(MoveText, ARefusalIsInAPlayersWords) {
  const std::array<const char*, 4> cases[] = {
      {"czech", "W:Wa3,Kf8:Bb4,b6,g7", "a3c5a7", "a king can capture and must: f8xh6"},
      {"czech", "W:Wa3,Kf8:Bb4,b6,g7", "a3c5", "a king can capture and must: f8xh6"},
      {"czech", "W:Wa3,Kf8:Bb4,b6,g7", "f8e7", "a king can capture and must: f8xh6"},
      {"czech", "W:Wd4:Bc3,h8", "d4b2", "men do not capture backward"},
      {"czech", "W:Wd4:Bh8", "d4c3", "men do not move backward"},
      {"czech", "W:Wd4:Bh8", "d4f6", "a man steps only one square"},
      {"czech", "W:Wd4:Bh8", "d4d6", "pieces move only along diagonals"},
      {"czech", "W:Wd4:Bh8", "d4d4", "the piece must leave its square"},
      {"czech", "W:Wd4:Bh8", "c3b4", "there is no piece on c3"},
      {"czech", "W:Wd4:Bh8", "h8g7", "the piece on h8 is Black's, and it is White's move"},
      {"czech", "W:Wd4:Bh8", "d4e5f6", "there is nothing to capture between d4 and e5"},
      {"czech", "W:Wc3,d4:Bh8", "c3d4", "d4 is occupied"},
      {"czech", "W:Wc3,d4:Bh8", "c3e5", "White's own piece on d4 is in the way"},
      {"czech", "W:Wa3,c3:Bd4", "a3b4", "capturing is compulsory: c3xe5"},
      {"czech", "W:Wa1:Bb2,b4", "a1c3", "the capture must go on: a1xc3xa5"},
      {"czech", "W:Wa1:Bb2,b4", "a1c5",
       "no capture goes from a1 to c5; this piece can play a1xc3xa5"},
      {"czech", "W:Wa1:Bb2", "a1d4",
       "a man jumps only an adjacent piece, and lands directly behind it"},
      {"czech", "W:WKa1:Bc3,d4,h8", "a1e5", "a jump passes over only one piece"},
      {"czech", "W:WKd4:Bc3,f6", "d4b2g7",
       "the piece on c3 cannot be jumped twice, and stays until the move ends"},
      {"czech", "W:Wa1:Bb2,c3", "a1b2", "the game is over: White has no move"},
      {"czech-federation", "W:Wb6:Bf6,c7", "b6d8g5",
       "a man that is crowned ends its move there, on d8"},
      {"czech-federation", "W:WKa1:Bc3,f4", "a1d4",
       "the king must land where it can go on capturing: a1xe5xg3 or a1xe5xh2"},
      {"gothic", "W:WKd4:Bh8", "d4d6", "a king steps only one square"},
      {"gothic", "W:WKd4:Bh8", "d4e6", "pieces move only along ranks, files and diagonals"},
  };
  for (const auto& [rule_set, fen, text, reason] : cases) {
    EXPECT_EQ(reading_of(rule_set, fen, text), reason) << fen << " " << text;
  }
}

TEST(MoveText, AnyTwoSquaresAreAcceptedJustWhenOneMoveFits) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 150)) {
      const std::vector<Move> legal = rules.legal_moves(position);
      for (const Square from : Squares(position.own & -position.own)) {
        for (const Square to : Squares(rules.description().squares)) {
          const auto fits = std::count_if(legal.begin(), legal.end(), [&](const Move& move) {
            return move.from == from && move.to == to;
          });
          if (fits > 1) continue;
          const std::string text = square_text(from) + square_text(to);
          ASSERT_EQ(refusal_of([&] { parse_move(rules, position, text); }) == "it was accepted",
                    fits == 1)
              << fen_text(position) << " " << text;
        }
      }
    }
  }
}

TEST(MoveList, IsReadWithOrWithoutNumbers) {
  for (const char* list :
       {"c3d4 f6e5 d4f6", "1. c3-d4 f6-e5 2. d4xf6", "1.c3-d4 1...f6-e5 2.d4:f6 *",
        "1. c3 - d4 1. ... f6 -e5, 2. d4 x f6", "1. 22-18 11-15 2. 18x11 1-0",
        "\tc3-d4\r\nf6-e5,d4xf6 ", "1.\u2009cd4 1\u2026 fe5 2. d:f6"}) {
    EXPECT_EQ(line_read_from(list), "1. c3-d4 f6-e5 2. d4xf6") << list;
  }
}

TEST(MoveList, ARefusalNamesTheMoveAndItsPly) {
  EXPECT_EQ(refusal_of([] { line_read_from("1. c3-d4 f6-e5 2. a3-b4"); }),
            "White cannot play \"a3-b4\" at ply 3: capturing is compulsory: d4xf6");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\"22\" is not a move",
                      refusal_of([] { line_read_from("22 18"); }));
}

TEST(MoveList, BlacksFirstMoveHasDots) {
  Game game;
  play_moves(game, "c3d4 f6g5 b2c3");
  EXPECT_EQ(numbered_line(game.rules(), game.positions()[1], {game.moves()[1], game.moves()[2]}, 7),
            "7... f6-g5 8. b2-c3");
}

}  // namespace
}  // namespace orloj
