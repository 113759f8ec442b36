// Plays XBoard's side of the protocol to the real program.
#include <gtest/gtest.h>

#include "protocol/notation/words.hpp"
#include "tests/support/program.hpp"

namespace orloj {
namespace {

// White must play b2xd4xf6xh8, and Black then a7-b6.
const std::string kTriple = "setboard 8/m5m1/8/4m3/8/2m5/1M5M/8 w - - 0 1\n";
const std::string kAfterPass = "setboard 8/m5m1/5M2/8/8/8/7M/8 w - - 0 2\n";
// No test waits for a search with this much time.
const std::string kLongThink = "st 10000\npost\ngo\n";

Lines replies(const std::string& script) {
  const Finished finished = run_orloj({}, "xboard\nsd 2\n" + script + '\n');
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.errors, "");
  return finished.output;
}

TEST(Xboard, DeclaresItsFeatures) {
  const Lines lines = replies("protover 2\naccepted ping\nrejected pause");
  EXPECT_EQ(starting_with(lines, "feature "), lines);
  EXPECT_TRUE(mentions(lines, "variants=\"czech,czech-federation,gothiccheckers\""));
  EXPECT_TRUE(mentions(lines, "option=\"Level -spin 10 1 10\""));
  EXPECT_FALSE(mentions(lines, "UCI_"));
  EXPECT_EQ(lines.back(), "feature done=1");
}

TEST(Xboard, SetsUpEachVariant) {
  EXPECT_TRUE(
      mentions(replies("new\nvariant czech-federation").at(0),
               ") 8x8+0_fairy 1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1 w"));
  EXPECT_TRUE(mentions(replies("new\nvariant gothiccheckers").at(0),
                       " mmmmmmmm/mmmmmmmm/8/8/8/8/MMMMMMMM/MMMMMMMM w"));
  const Lines refused = replies("variant shogi\nusermove c3d4");
  EXPECT_TRUE(refused.at(0).starts_with("tellusererror"));
  EXPECT_TRUE(refused.at(1).starts_with("Illegal move"));
}

TEST(Xboard, TheTwoCzechRuleSetsDifferOnTheFarRank) {
  const std::string crowning = "\nsetboard 8/m1m5/1M3m2/8/8/8/8/8 w\ngo";
  EXPECT_TRUE(replies("variant czech" + crowning).back().starts_with("move b6xc7xf6-"));
  EXPECT_EQ(replies("variant czech-federation" + crowning).back(), "move b6xc7-d8=D");
}

TEST(Xboard, SetsUpALoadedPositionAgain) {
  const Lines lines = replies("variant czech\nforce\n" + kTriple);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_TRUE(lines.back().ends_with("_fairy 8/m5m1/8/4m3/8/2m5/1M5M/8 w - - 0 1"));
}

TEST(Xboard, AnswersAMoveAndThenAPing) {
  for (const std::string move : {"usermove c3d4", "c3d4", "\tusermove  c3d4\r"}) {
    const Lines lines = replies(move + "\nping 7");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_TRUE(lines[0].starts_with("move "));
    EXPECT_EQ(lines[1], "pong 7");
  }
  EXPECT_EQ(replies("force\nusermove c3d4\nplayother\nping 1"), Lines{"pong 1"});
}

TEST(Xboard, PassesForAPersonAndWaitsForAnEngine) {
  EXPECT_EQ(replies("force\n" + kTriple + "go"),
            (Lines{"move b2xc3xe5-f6", "move @@@@", "move f6xg7-h8=D"}));
  Program program;
  program.send("xboard\nsd 2\nforce\n" + kTriple + "computer\ngo\nping 1");
  EXPECT_EQ(program.read_through("pong"), (Lines{"move b2xc3xe5-f6", "pong 1"}));
  program.send(kAfterPass + "ping 2");
  EXPECT_EQ(program.read_through("pong"), (Lines{"move f6xg7-h8=D", "pong 2"}));
}

TEST(Xboard, PassesInsideTheOpponentsCapture) {
  EXPECT_EQ(replies(kTriple + "usermove b2c3,c3e5,e5f6\nusermove f6g7,g7h8d"),
            (Lines{"move @@@@", "move a7b6"}));
}

TEST(Xboard, FinishesACaptureThatSomeoneElseBegan) {
  EXPECT_EQ(replies("force\n" + kTriple + "usermove b2c3,c3d4\nusermove @@@@\ngo"),
            Lines{"move d4xe5xg7-h8=D"});
}

TEST(Xboard, GoesBackToAnEarlierPass) {
  const std::string rest = "usermove f6g7,g7h8d\n";
  const Lines lines = replies("force\n" + kTriple + "usermove b2c3,c3e5,e5f6\n" + kAfterPass +
                              rest + kAfterPass + rest + "undo\nremove\nlift b2\nundo");
  EXPECT_EQ(lines, (Lines{"highlight 8/8/8/8/8/2C5/8/8", "Error (command not legal now): undo"}));
}

TEST(Xboard, SaysSoWhenAPassOutsideACaptureIsRetracted) {
  const Lines lines = replies(
      "force\nsetboard 1m6/8/8/8/8/8/8/M7 w\n"
      "setboard 1m6/8/8/8/8/8/8/M7 b\nb8a7\nremove\na1b2");
  EXPECT_TRUE(lines.at(0).starts_with("tellusererror Orloj cannot follow"));
  EXPECT_TRUE(lines.at(1).starts_with("Illegal move"));
}

TEST(Xboard, MarksEachClickOfALongCapture) {
  EXPECT_EQ(replies("force\n" + kTriple +
                    "lift b2\nput c3\nlift c3\nput e5\nlift e5\nput f6\nusermove b2c3,c3e5,e5f6\n"
                    "lift h2\nlift f6\nput g7\nlift g7\nput h8"),
            (Lines{"highlight 8/8/8/8/8/2C5/8/8", "highlight 8/8/8/4C3/8/8/8/8",
                   "highlight 8/8/5Y2/8/8/8/8/8", "move @@@@", "highlight 8/8/8/8/8/8/8/8",
                   "telluser White's capture must go on from f6.", "highlight 8/6C1/8/8/8/8/8/8",
                   "highlight 7B/8/8/8/8/8/8/8", "choice D"}));
}

TEST(Xboard, RefusesAMoveWithItsReason) {
  const std::string crowning = "setboard 8/2M5/7m/8/8/8/8/8 w\n";
  const std::vector<Lines> cases{
      {"", "c3c4", "pieces move only along diagonals"},
      {"", "c3d4d", "this move crowns no man, and is written c3d4"},
      {"", "@@@@", "passes only inside"},
      {"", "O-O", "a move is a start"},
      {crowning, "c7d8", "this move crowns a man, and is written c7d8=D"},
      {kTriple, "h2g3", "capturing is compulsory: b2xd4xf6xh8"},
      {kTriple, "b2d4", "b2xc3-d4"},
      {kTriple, "b2h8", "b2xc3xe5-f6"},
      {kTriple, "b2c3,c3e5,e5g7,g7h8d", "two pieces at once"},
      {kTriple + "usermove b2c3,c3e5,e5f6\n", "a7b6", "White's capture must go on from f6"},
      {kTriple, "b2c3,c3d4;", "cannot read a capture back from a saved game"}};
  for (const Lines& row : cases) {
    const Lines lines = replies("force\n" + row[0] + "usermove " + row[1]);
    ASSERT_EQ(lines.size(), 2U) << row[1];
    EXPECT_TRUE(lines[0].starts_with("Illegal move (") && lines[0].ends_with("): " + row[1]));
    EXPECT_TRUE(mentions(lines[0], row[2])) << lines[0];
    EXPECT_TRUE(lines[1].starts_with("tellusererror") && mentions(lines[1], row[2]));
  }
}

TEST(Xboard, PlaysNothingAfterARefusedPosition) {
  for (const std::string fen : {"8/8/8/8/8/8/8/1M6 w", "1M6/8/8/8/8/8/8/8 w", "8/8/8/8/8/8/8/Q7 w",
                                "8/8/8/8/8/8/8/M8 w", "8/8/8 w", "8/8/8/8/8/8/8/M7", "board"}) {
    const Lines lines =
        replies("setboard " + fen + "\nusermove c3d4\ngo\nnew\nforce\nc3d4\nping 1");
    ASSERT_EQ(lines.size(), 5U) << fen;
    EXPECT_TRUE(lines[0].starts_with("tellusererror Illegal position: "));
    EXPECT_TRUE(lines[1].starts_with("Illegal move"));
    EXPECT_FALSE(mentions(lines[1], "board")) << "XBoard would not take the move back";
    EXPECT_TRUE(lines[3].starts_with("tellusererror Orloj cannot play"));
  }
}

TEST(Xboard, ClaimsEachResult) {
  EXPECT_EQ(replies("setboard 8/8/8/8/8/2m5/1M6/8 b\ngo"),
            (Lines{"move c3xb2-a1=D", "0-1 {Black wins: White has no pieces left}"}));
  const std::string kings = "force\nsetboard 1d6/8/8/8/8/8/8/D7 w - - 99 1\n";
  const std::string round = "a1b2\nb8a7\nb2a1\na7b8\n";
  EXPECT_EQ(replies(kings + round + round),
            Lines{"1/2-1/2 {Draw: the same position stands for the third time}"});
  EXPECT_EQ(replies(kings + "option DrawPlies=4\n" + round),
            Lines{"1/2-1/2 {Draw: 2 moves each without a capture or a man advancing}"});
}

TEST(Xboard, PostsItsThinking) {
  const Lines lines = replies("post\nsetboard 8/8/8/8/8/2m5/1M6/8 w\ngo");
  EXPECT_TRUE(lines.at(0).starts_with("1 100001 ") && lines[0].ends_with(" b2×d4")) << lines[0];
  EXPECT_EQ(starting_with(replies("post\noption MultiPV=3\ngo"), "2 ").size(), 3U);
  EXPECT_EQ(replies("post\nnopost\ngo").size(), 1U);
}

TEST(Xboard, MovesOnEveryKindOfClock) {
  for (const std::string clock : {"level 40 0:01 0", "level 0 0:02+5 0.05", "st 0.1",
                                  "level 0 600 0\ntime 3\notim 9", "time -50"}) {
    const Lines lines = replies("new\n" + clock + "\ngo");
    ASSERT_EQ(lines.size(), 1U) << clock;
    EXPECT_TRUE(lines[0].starts_with("move "));
  }
}

TEST(Xboard, MovesNowWhenAskedAndMarksMeanwhile) {
  Program program;
  program.ask("xboard\n" + kLongThink + "ping 1\nlift a3", "highlight");
  program.send("?");
  EXPECT_EQ(starting_with(program.read_through("pong 1"), "move ").size(), 1U);
}

TEST(Xboard, DropsASearchThatIsInterrupted) {
  const std::string thinking = "new\n" + kLongThink;
  for (const std::string command : {"force", "new", "result 0-1 {White resigns}", "pause"}) {
    const Lines lines = replies(thinking + command + "\nping 1");
    EXPECT_EQ(starting_with(lines, "move"), Lines{});
    EXPECT_EQ(lines.back(), "pong 1");
  }
  EXPECT_EQ(starting_with(replies("new\n" + kLongThink + "quit"), "move"), Lines{});
  EXPECT_EQ(replies("pause\ngo\nping 1\nresume").size(), 2U);
}

TEST(Xboard, TheTimeBeforeAPauseStillCountsAfterIt) {
  Program program;
  const auto centiseconds = [](const std::string& line) {
    return std::stoi(std::string(split_words(line).at(2)));
  };
  program.ask("xboard\nnew\npost\nst 1000\ngo", "1 ");
  int before = 0;
  while (before < 10) before = centiseconds(program.ask("", ""));
  program.ask("pause\nping 1", "pong");
  EXPECT_GE(centiseconds(program.ask("resume", "")), before);
  program.ask("force\nping 2", "pong");
}

TEST(Xboard, AnalysisFollowsTheGameAndNeverMoves) {
  Program program;
  EXPECT_TRUE(mentions(program.ask("xboard\n" + kTriple + "analyze", "1 "), "b2×d4×f6×h8=D"));
  program.ask("usermove b2c3,c3e5,e5f6\n" + kAfterPass + "usermove f6g7,g7h8d\n.\nping 1", "pong");
  program.ask("setboard 8/8/8/8/8/8/8/M7 b", "0 -100000 0 0 (White wins");
  program.ask("new", "2 ");
  EXPECT_EQ(program.ask("exit\nping 2", "pong"), "pong 2");
  EXPECT_EQ(program.finish().output, Lines{});
}

TEST(Xboard, CoresStartsHelperThreadsThatSurviveAnInterruption) {
  Program program;
  program.ask("xboard\ncores 3\nping 1", "pong");
  const int threads = program.thread_count();
  program.send("analyze");
  program.wait_for_threads(threads + 2);
  program.ask("usermove c3d4\nexit\nsd 9\ngo", "move ");
  EXPECT_EQ(program.thread_count(), threads + 2);
  EXPECT_EQ(program.finish().status, 0);
}

TEST(Xboard, AnswersWhilePondering) {
  Program program;
  const std::string move = program.ask("xboard\nhard\nst 0.1\ngo", "move ");
  EXPECT_EQ(program.ask("ping 1", "pong"), "pong 1");
  program.ask(move.ends_with("h4") ? "usermove b6a5" : "usermove h6g5", "move ");
  program.send("easy");
  program.wait_until_idle();
}

TEST(Xboard, GivesHintsAndTakesOnlyAWelcomeDraw) {
  EXPECT_EQ(replies(kTriple + "hint"), Lines{"Hint: b2f6"});
  EXPECT_EQ(replies("setboard 1d1d1d1d/8/8/8/8/8/7M/8 w\ngo\ndraw").back(), "offer draw");
  EXPECT_EQ(replies("setboard 1d1d1d1d/8/8/8/8/8/7M/8 b\ngo\ndraw").size(), 1U);
}

TEST(Xboard, NamesWhatItCannotUse) {
  EXPECT_EQ(replies("castle now"), Lines{"Error (unknown command): castle now"});
  for (const std::string bad : {"level 40", "st soon", "sd -1", "lift z9", "option Colour=1"}) {
    const Lines lines = replies(bad);
    EXPECT_TRUE(lines.at(0).starts_with("Error (") && lines[0].ends_with("): " + bad));
  }
  EXPECT_TRUE(replies("option Level=11").at(0).starts_with("tellusererror Level"));
  EXPECT_EQ(replies("memory 8\ncores 2\noption Clear Hash\nrandom\nname Club"), Lines{});
}

}  // namespace
}  // namespace orloj
