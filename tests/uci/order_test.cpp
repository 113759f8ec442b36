// When the real executable answers, and in what order.

#include "tests/support/scratch_folder.hpp"
#include "tests/uci/exchange.hpp"

namespace orloj {
namespace {

TEST(Order, EveryGoButPerftGetsOneBestmove) {
  EXPECT_EQ(outline_of(answers_to("go depth 2\ngo nodes 100\ngo movetime 1\ngo wtime 50 btime 50\n"
                                  "go perft 0\nstop\nponderhit\ngo infinite\nstop\nstop")),
            "bestmove bestmove bestmove bestmove Nodes bestmove");
}

TEST(Order, InfiniteAndPonderNeitherAnswerUnaskedNorSpin) {
  for (const char* fen : {"W:Wc3:Bd4", "W:Wa1:Bb2,c3", "refused"}) {
    for (const auto& [go, release] : {std::pair("go infinite depth 1", "stop"),
                                      std::pair("go ponder movetime 1", "ponderhit")}) {
      SCOPED_TRACE(std::string(fen) + ", " + go);
      Program engine;
      engine.ask(std::string("position fen ") + fen + "\nisready", "readyok");
      engine.ask(go, "info");
      engine.wait_until_idle();
      engine.send("isready");
      EXPECT_FALSE(mentions(engine.read_through("readyok"), "bestmove"));
      engine.ask(release, "bestmove");
      EXPECT_EQ(outline_of(engine.finish().output), "");
    }
  }
}

TEST(Order, IsreadyActsAtOnceInASearchWhileOtherCommandsWait) {
  Program engine;
  engine.send("go infinite\nposition startpos moves c3d4\nquery p1turn\nisready");
  EXPECT_EQ(outline_of(engine.read_through("readyok")), "readyok");
  engine.send("stop");
  const Lines rest = engine.read_through("response");
  EXPECT_EQ(outline_of(rest), "bestmove response");
  EXPECT_EQ(rest.back(), "response false");
}

TEST(Order, IsreadyDoesNotWaitForASearchThatIsStillQueued) {
  Program engine;
  engine.send("go infinite\nstop\nquery fen\ngo infinite\nisready");
  EXPECT_EQ(outline_of(engine.read_through("readyok")), "bestmove response readyok");
}

TEST(Order, AfterStopReadyokFollowsAllEarlierCommands) {
  std::string script;
  std::string expected;
  for (int round = 0; round < 100; ++round) {
    script += "go infinite\nquery fen\nstop\nquery fen\nisready\n";
    expected += "bestmove response response readyok ";
  }
  EXPECT_EQ(outline_of(answers_to(script)) + " ", expected);
}

TEST(Order, StopEndsEverySearchBeforeItAndNoneAfter) {
  Program engine;
  engine.send("go infinite\ngo depth 100\ngo ponder\nstop\ngo depth 9");
  for (int search = 0; search < 3; ++search) engine.read_through("bestmove");
  EXPECT_EQ(word_after(last_info(engine.read_through("bestmove")), "depth"), "9");
}

TEST(Order, StopEndsPerftAndBench) {
  const Lines lines = answers_to("go perft 40\nbench\nstop");
  EXPECT_TRUE(mentions(lines, "perft was stopped"));
  EXPECT_TRUE(mentions(lines, "bench was stopped"));
}

TEST(Order, PonderhitStartsTheClock) {
  Program engine;
  engine.ask("go ponder wtime 300 btime 300", "info depth 3");
  engine.ask("ponderhit", "bestmove");
  EXPECT_EQ(outline_of(engine.finish().output), "");
}

TEST(Order, QuitActsAtOnce) {
  Program engine;
  engine.ask("go depth 100", "info");
  engine.send("quit");
  const Finished finished = engine.wait();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(outline_of(finished.output), "bestmove");
}

TEST(Order, AtTheEndOfInputLimitedSearchesFinishAndOthersStop) {
  const Lines lines = answers_to("go\ngo infinite\ngo ponder depth 100\ngo depth 9");
  EXPECT_EQ(outline_of(lines), "bestmove bestmove bestmove bestmove");
  EXPECT_EQ(word_after(last_info(lines), "depth"), "9");
  EXPECT_EQ(run_orloj({}, "isready").output, Lines{"readyok"});
}

TEST(Order, AClosedOutputEndsTheProcessEvenIfItIsSilent) {
  for (const char* commands : {"", "go depth 100\n", "position fen W:Wc3:Bd4\ngo infinite\n"}) {
    Program engine;
    engine.ask(std::string(commands) + "isready", "readyok");
    engine.close_output();
    EXPECT_EQ(engine.wait().status, 0) << commands;
  }
}

TEST(Order, AFloodBehindAnEndlessSearchEndsItAndLosesNoCommand) {
  std::string script = "go infinite\n";
  for (int line = 0; line < 20; ++line)
    script += "query move c3" + std::string(1 << 20, ' ') + "d4\n";
  const Lines lines = answers_to(script);
  EXPECT_TRUE(mentions(lines, "commands are waiting"));
  EXPECT_EQ(starting_with(lines, "response legal").size(), 20U);
}

TEST(Order, LinesStayWholeWhenTwoThreadsWrite) {
  Program engine;
  engine.ask("setoption name Threads value 2\nsetoption name MultiPV value 7\nisready", "readyok");
  const int threads = engine.thread_count();
  std::string script = "go infinite\n";
  for (int line = 0; line < 3000; ++line) script += "isready\n";
  engine.write(script);
  engine.wait_for_threads(threads + 1);
  const Finished finished = engine.finish();
  const Lines& lines = finished.output;
  EXPECT_EQ(finished.status, 0) << finished.errors;
  EXPECT_EQ(std::count(lines.begin(), lines.end(), "readyok"), 3000);
  EXPECT_EQ(lines.size(), 3000 + starting_with(lines, "info depth").size() + 1);
}

TEST(Order, LogsStayOffStandardOutput) {
  const ScratchFolder folder;
  const std::string log = folder.write("a log", "earlier\n");
  const Finished finished =
      run_orloj({}, "setoption name Debug Log File value " + log + "\ndebug on\nisready\n" +
                        "setoption name Debug Log File value /dev/stdout\n");
  EXPECT_EQ(outline_of(finished.output), "readyok error");
  EXPECT_TRUE(mentions(finished.errors, ">> readyok"));
  EXPECT_TRUE(folder.read("a log").starts_with("earlier\n"));
  EXPECT_TRUE(mentions(folder.read("a log"), "<< isready"));
}

}  // namespace
}  // namespace orloj
