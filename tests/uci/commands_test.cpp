// What each command of UCI and UGI answers.
#include <random>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "tests/support/random_play.hpp"
#include "tests/uci/exchange.hpp"

namespace orloj {
namespace {

// White waits, and Black must step into a capture.
constexpr const char* kWinInTwo = "position fen W:Wg1,a3:Ba5\n";

TEST(Handshake, OffersEveryOptionAndTakesItsDefault) {
  const Lines greeting = answers_to("uci");
  EXPECT_TRUE(greeting.front().starts_with("id name Orloj "));
  EXPECT_EQ(greeting.back(), "uciok");
  std::string script;
  for (const std::string name :
       {"UCI_Variant", "Threads", "Hash", "Clear Hash", "MultiPV", "Ponder", "Move Overhead",
        "DrawPlies", "DrawRules", "Contempt", "Level", "UCI_ShowWDL", "EvalFile", "TablebasePath",
        "TablebaseCache", "PressFile", "Debug Log File"}) {
    const Lines offered = starting_with(greeting, "option name " + name + " type ");
    ASSERT_EQ(offered.size(), 1U) << name;
    script += "setoption name " + name + " value " + word_after(offered[0], "default") + "\n";
  }
  EXPECT_EQ(answers_to(script + "isready"), Lines{"readyok"});
}

TEST(Position, IsTheStartAtFirstAndAfterANewGameOrVariant) {
  const Lines lines = answers_to(
      "query fen\nmoves c3d4\nucinewgame\nquery fen\nmoves c3d4\n"
      "setoption name uci_variant value Czech-Federation\nquery fen");
  EXPECT_EQ(lines, Lines(3, kStartResponse));
}

TEST(Position, AGameThatIsSentAgainIsNotMistakenForAnother) {
  const std::string game = "position fen W:Wa1,c3:Bh8,b6 moves c3d4";
  const Lines lines = answers_to(game + "\n" + game + " h8g7\nquery fen\n" +              //
                                 game + "\nmoves b6a5\n" + game + " h8g7\nquery fen\n" +  //
                                 game + "\nucinewgame\n" + game + " h8g7\nquery fen\n" +  //
                                 game + "\n" + game + "h8g7\nquery fen");
  const std::string after_two = "response W:Wa1,d4:Bb6,g7";
  EXPECT_EQ(starting_with(lines, "response"),
            (Lines{after_two, after_two, after_two, "response error"}));
}

TEST(Position, ADrawIsAClaimNotAWall) {
  const Lines lines = answers_to(
      "position fen W:WKc1,a3:BKb8:H80\nquery gameover\nquery result\nquery reason\ngo depth 2\n"
      "setoption name DrawPlies value 0\nquery reason\nsetoption name DrawPlies value 80\n"
      "moves a3b4\nquery result");
  EXPECT_EQ(starting_with(lines, "response"),
            (Lines{"response true", "response draw", "response no-progress", "response none",
                   "response none"}));
  EXPECT_FALSE(mentions(lines, "(none)"));
}

TEST(Query, SparesAHostTheRules) {
  EXPECT_EQ(answers_to("position fen W:Wb6:Bf6,c7\nquery moves\nquery move b6:h4\nquery move b6a7\n"
                       "query p1turn\nmoves b6g5\nquery routes\nquery p1turn\nquery result\n"
                       "query reason\nposition startpos\nquery move 22-18"),
            (Lines{"response b6d8g5 b6d8h4", "response legal b6d8h4 captures f6,c7 crowns true",
                   "response illegal capturing is compulsory: b6xd8xg5 or b6xd8xh4",
                   "response true", "response", "response false", "response p1win",
                   "response no-moves", "response legal c3d4 captures none crowns false"}));
  EXPECT_EQ(outline_of(answers_to("query weather")), "error response");
}

TEST(Go, EveryLineIsLegalAndTheBestmoveIsThatOfTheLastFirstLine) {
  std::mt19937_64 random(1);
  Program engine;
  engine.ask("setoption name MultiPV value 3\nsetoption name Threads value 2\nisready", "readyok");
  const int threads = engine.thread_count();
  for (const RuleSet rules : RuleSet::all()) {
    engine.send("setoption name UCI_Variant value " + std::string(rules.name()));
    for (int round = 0; round < 15; ++round) {
      const Position position = random_position(rules, random);
      if (!rules.has_move(position)) continue;
      engine.send("position fen " + fen_text(position) + "\ngo nodes 12000");
      const Lines lines = engine.read_through("bestmove");
      std::string best;
      for (const std::string& info : starting_with(lines, "info")) {
        Game game(rules, position);
        EXPECT_NO_THROW(play_moves(game, info.substr(info.find(" pv ") + 4))) << info;
        if (word_after(info, "multipv") == "1") best = word_after(info, "pv");
      }
      EXPECT_EQ(word_after(lines.back(), "bestmove"), best) << fen_text(position);
    }
  }
  EXPECT_EQ(engine.thread_count(), threads + 1) << "no helper thread took part";
}

TEST(Go, InfoLinesCarryEveryField) {
  const std::string info =
      last_info(answers_to("setoption name UCI_ShowWDL value true\ngo depth 4"));
  for (const char* field : {"depth", "seldepth", "multipv", "cp", "wdl", "nodes", "nps", "hashfull",
                            "tbhits", "time", "pv"}) {
    EXPECT_NE(word_after(info, field), "") << field;
  }
}

TEST(Go, SearchesOnlyTheMovesAskedFor) {
  const Lines lines =
      answers_to("setoption name MultiPV value 5\ngo searchmoves g3h4 g3-h4 depth 1");
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(word_after(lines[1], "bestmove"), "g3h4");
}

TEST(Go, AForcedMoveIsPlayedAtOnceOnAClockAndSearchedInAnalysis) {
  const std::string forced = "position startpos moves c3d4 f6e5\n";
  EXPECT_EQ(word_after(last_info(answers_to(forced + "go wtime 9000000 btime 9000000")), "depth"),
            "1");
  EXPECT_EQ(word_after(last_info(answers_to(forced + "go depth 8")), "depth"), "8");
}

TEST(Go, WithNoMoveTheScoreIsMateZero) {
  EXPECT_EQ(answers_to("position fen B:Wa3:B\ngo depth 5"),
            (Lines{"info depth 0 score mate 0", "bestmove (none)"}));
}

TEST(Go, MateCountsMovesInUciAndPliesInUgi) {
  const Lines uci = answers_to(std::string(kWinInTwo) + "go mate 2");
  EXPECT_EQ(word_after(last_info(uci), "mate"), "2");
  EXPECT_NE(word_after(uci.back(), "ponder"), "");
  const Lines ugi = answers_to(std::string("ugi\n") + kWinInTwo + "go depth 8");
  EXPECT_EQ(word_after(last_info(ugi), "mate"), "3");
  EXPECT_EQ(word_after(ugi.back(), "ponder"), "");
}

TEST(Go, PerftListsEachMove) {
  EXPECT_EQ(answers_to("position fen W:Wc1:Bh8\ngo perft 3"),
            (Lines{"c1b2: 2", "c1d2: 2", "Nodes searched: 4"}));
}

TEST(Ugi, TakesItsOwnWords) {
  const Lines lines = answers_to(
      "ugi\nuginewgame\nposition fen startpos moves c3d4\nmoves f6g5 b2c3\nquery p1turn\n"
      "go p1time 99999999 p2time 50 p1inc 0 p2inc 1");
  EXPECT_TRUE(outline_of(lines).ends_with("option ugiok response bestmove"));
  EXPECT_EQ(starting_with(lines, "response"), Lines{"response false"});
}

TEST(Commands, ForPeopleDoWhatTheySay) {
  const Lines lines = answers_to(
      "setoption name EvalFile value <none>\nposition fen W:Wa1,c1,e1:Bb8\nd\neval\nhelp");
  EXPECT_TRUE(mentions(lines, " 1  w     w     w     ."));
  EXPECT_TRUE(mentions(lines, "FEN: W:Wa1,c1,e1:Bb8"));
  EXPECT_GT(std::stoi(word_after(starting_with(lines, "Static score").at(0), "cp")), 100);
  EXPECT_TRUE(mentions(lines, "go perft N"));
}

}  // namespace
}  // namespace orloj
