// What the real executable does with bad, untidy and very large input.
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/text_reader.hpp"
#include "tests/support/cases.hpp"
#include "tests/uci/exchange.hpp"

namespace orloj {
namespace {

using namespace std::string_literals;

std::string shuffling_game(std::size_t plies) {
  std::string command = "position fen W:WKc1:BKb8 moves";
  for (std::size_t ply = 0; ply < plies; ply += 4) command += " c1d2 b8a7 d2c1 a7b8";
  return command;
}

TEST(Faults, ABadCommandChangesNothingAndNamesTheCause) {
  const std::pair<std::string, const char*> cases[] = {
      {"fly", "unknown command \"fly\""},
      {"\0\xFF\x1B"s, "unknown command \"\uFFFD\uFFFD\uFFFD\""},
      {"debug maybe", "on or off"},
      {"setoption Hash 1", "setoption name NAME"},
      {"setoption name Colour value red", "no option \"Colour\""},
      {"setoption name UCI_Variant value chess", "no rule set \"chess\""},
      {"setoption name Threads value 0", "Threads must be a whole number from 1"},
      {"setoption name Hash", "Hash must be a whole number"},
      {"setoption name Hash value 99999999999999999999", "Hash must be a whole number"},
      {"setoption name Hash value 1048576", "the old table is kept"},
      {"setoption name Ponder value 1", "true or false"},
      {"setoption name EvalFile value /nonexistent/net", "/nonexistent/net"},
      {"setoption name TablebasePath value /nonexistent", "is not a folder"},
      {"setoption name Debug Log File value /dev/null/log", "cannot log to"},
      {"go perft", "perft needs a whole number"},
      {"go perft 65", "from 0 to 64"},
  };
  Program engine;
  engine.send("position fen W:Wc3:Bd4");
  for (const auto& [command, cause] : cases) {
    engine.send(command + "\nquery fen");
    const Lines lines = engine.read_through("response");
    ASSERT_EQ(outline_of(lines), "error response") << command;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, lines[0]);
    EXPECT_EQ(lines[1], "response W:Wc3:Bd4");
  }
  EXPECT_EQ(engine.ask("go depth 2", "bestmove"), "bestmove c3e5");
}

TEST(Faults, ANetworkForTheOtherGameIsRefusedUnlessItsVariantMayStillCome) {
  const std::string load =
      "setoption name EvalFile value " ORLOJ_TESTS_FOLDER "/../engine/eval/networks/gothic.net\n";
  const std::string variant = "setoption name UCI_Variant value ";
  const Lines refused = answers_to(variant + "czech\neval\n" + load + "help\neval");
  EXPECT_TRUE(refused.at(1).starts_with(kErrorPrefix) && mentions(refused[1], "network for"));
  EXPECT_EQ(refused.front(), refused.back());
  EXPECT_EQ(outline_of(answers_to(load + variant + "gothic\nisready")), "readyok");
  EXPECT_EQ(outline_of(answers_to(load + "isready\nisready\n" + load + "eval")),
            "error readyok readyok error Static");
}

TEST(Faults, ARefusedPositionLeavesNone) {
  for (const std::string& refused :
       {"position fen W:Wb1:Bb8"s, "position startpos moves c3d4 c3d4"s, "position"s,
        "position startpos c3d4"s, "moves a3a4"s, "position " + std::string(kMaxLineBytes, 'x')}) {
    const Lines lines = answers_to("position startpos moves c3d4\n" + refused +
                                   "\ngo depth 1\ngo perft 1\nd\neval\nmoves c3d4\nquery fen\n"
                                   "query moves\nquery move c3d4\nquery gameover\nquery result\n"
                                   "position startpos\nquery fen");
    EXPECT_EQ(starting_with(lines, kErrorPrefix).size(), 6U) << refused.substr(0, 50);
    EXPECT_EQ(starting_with(lines, "bestmove"), Lines{"bestmove (none)"});
    EXPECT_EQ(starting_with(lines, "response"),
              (Lines{"response error", "response error", "response error", "response true",
                     "response none", kStartResponse}));
  }
}

TEST(Faults, AWordThatGoCannotUseIsNamedAndTheRestCounts) {
  for (const char* go :
       {"go quickly depth 3", "go nodes many depth 3", "go movetime depth 3",
        "go searchmoves c3c5 depth 3", "go searchmoves depth 3", "go btime 5 depth 3"}) {
    const Lines lines = answers_to(go);
    EXPECT_EQ(outline_of(lines), "error bestmove") << go;
    EXPECT_EQ(word_after(last_info(lines), "depth"), "3") << go;
  }
}

TEST(Faults, ALineOfJunkEarnsNoFloodOfErrors) {
  std::string junk;
  for (int word = 0; word < 1000; ++word) junk += " a1a1";
  const Lines lines = answers_to("go depth 1" + junk + " searchmoves" + junk);
  EXPECT_LT(starting_with(lines, kErrorPrefix).size(), 50U);
  EXPECT_EQ(starting_with(lines, "bestmove").size(), 1U);
}

TEST(Faults, ZeroOrLessMeansMoveNow) {
  Program engine;
  for (const char* limit : {"depth", "nodes", "movetime", "mate", "wtime"}) {
    for (const char* value : {" 0", " -5", " -99999999999999999999"}) {
      engine.send("go "s + limit + value);
      EXPECT_EQ(word_after(last_info(engine.read_through("bestmove")), "depth"), "1")
          << limit << value;
    }
  }
}

TEST(Faults, HugeLimitsDoNotWrapRound) {
  const std::string huge = " 99999999999999999999";
  const Lines lines = answers_to("go depth 6 movetime" + huge + " nodes" + huge + " mate" + huge +
                                 " wtime" + huge + " winc" + huge + " movestogo" + huge);
  EXPECT_EQ(word_after(last_info(lines), "depth"), "6");
}

TEST(Faults, UntidyInputIsFine) {
  EXPECT_EQ(answers_to("\uFEFFisready\r\n\r\n \t \n\tposition \t fen  W:Wc3:Bf6\tmoves  c3d4 \r\n"
                       "setoption\tname  move   overhead\tvalue 5\rQUERY  fen\r"),
            (Lines{"readyok", "response B:Wd4:Bf6"}));
}

TEST(Limits, TheLongestGameIsPlayedAndALongerOneRefused) {
  const Lines lines = answers_to(shuffling_game(kMaxGamePlies) +
                                 "\nquery fen\nquery reason\ngo depth 2\nmoves c1d2");
  EXPECT_EQ(starting_with(lines, "response"),
            (Lines{"response W:WKc1:BKb8:H200000", "response repetition"}));
  EXPECT_EQ(outline_of(lines), "response response bestmove error");
  EXPECT_TRUE(mentions(lines, "at most 200,000 plies"));
}

TEST(Limits, ALineThatIsTooLongIsRefusedBeforeItEnds) {
  Program engine;
  engine.write("query " + std::string(kMaxLineBytes, 'x'));
  EXPECT_EQ(engine.read_through("response"),
            (Lines{"info string error: the line is longer than 4 MB", "response error"}));
  EXPECT_EQ(engine.ask("xxx\nquery fen", ""), kStartResponse);
}

TEST(Limits, ManyThreadsSearch) {
  Program engine;
  engine.ask("setoption name Threads value 256\nisready", "readyok");
  const int threads = engine.thread_count();
  engine.send("go infinite");
  // Each helper starts the next, which takes long once they outnumber the cores.
  engine.wait_for_threads(threads + 16);
  const Finished finished = engine.finish();
  EXPECT_EQ(finished.status, 0) << finished.errors;
  EXPECT_EQ(outline_of(finished.output), "bestmove");
}

TEST(Limits, AHugeMoveListIsWhole) {
  const Lines lines = answers_to("setoption name UCI_Variant value gothic\nposition fen "s +
                                 kHugeMoveListFen + "\nquery moves\nquery routes\ngo movetime 50");
  ASSERT_EQ(outline_of(lines), "response response bestmove");
  EXPECT_EQ(std::count(lines[0].begin(), lines[0].end(), ' '), 1763);
  EXPECT_EQ(std::count(lines[1].begin(), lines[1].end(), ' '), 31741);
  EXPECT_TRUE(mentions(lines[0] + " ", " " + word_after(lines.back(), "bestmove") + " "));
}

}  // namespace
}  // namespace orloj
