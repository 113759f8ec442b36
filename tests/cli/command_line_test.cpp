// What all commands share, and analyse, perft and bench, through the real executable.
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

nlohmann::json json_from(Lines arguments, const Lines& environment = {}) {
  arguments.emplace_back("--json");
  const Finished finished = run_orloj(arguments, "", environment);
  EXPECT_EQ(finished.status, 0) << finished.errors;
  EXPECT_EQ(finished.output.size(), 1U);
  return nlohmann::json::parse(finished.output.at(0));
}

void expect_refusals(int status, const std::vector<std::pair<Lines, const char*>>& cases) {
  for (const auto& [arguments, cause] : cases) {
    const Finished finished = run_orloj(arguments);
    EXPECT_EQ(finished.status, status) << cause;
    EXPECT_EQ(finished.output, Lines{}) << cause;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, finished.errors);
  }
}

TEST(Analyse, ShowsTheBestWayForwardBesideAWaitingMove) {
  const Lines waiting{
      "analyse", "--variant", "gothic", "--depth", "4", "--fen", "W:Wa3:Ba5,b5,c5,a6,b6,c6"};
  const nlohmann::json analysis = json_from(waiting);
  EXPECT_EQ(analysis["bestmove"], "a3b3");
  EXPECT_TRUE(analysis["progress"]["move"] == "a3a4" || analysis["progress"]["move"] == "a3b4");
  EXPECT_EQ(analysis["progress"]["score"], nlohmann::json({{"mate", -1}}));
  EXPECT_TRUE(mentions(run_orloj(waiting).output, "Best way forward: 1. a3-"));
  EXPECT_TRUE(json_from({"analyse", "--depth", "4"}).at("progress").is_null());
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
  const Lines help = run_orloj({"--help"}).output;
  int commands = 0;
  for (auto line = std::find(help.begin(), help.end(), "Commands:") + 1; !line->empty(); ++line) {
    if (line->starts_with("   ")) continue;
    const std::string name = line->substr(2, line->find(' ', 2) - 2);
    const Finished finished = run_orloj({name, "--help"});
    EXPECT_EQ(finished.status, 0) << name;
    EXPECT_TRUE(mentions(finished.output, "  orloj " + name)) << name;
    ++commands;
  }
  EXPECT_GE(commands, 3);
  EXPECT_TRUE(run_orloj({"--version"}).output.at(0).starts_with("Orloj "));
}

TEST(CommandLine, BadUsageEndsWithTwo) {
  expect_refusals(2, {{{"analyses"}, "no command \"analyses\""},
                      {{"--depth", "3"}, "no command \"--depth\""},
                      {{"analyse", "--dep", "3"}, "--dep"},
                      {{"analyse", "--depth"}, "--depth"},
                      {{"analyse", "--fen", "--json"}, "--fen"},
                      {{"analyse", "--depth", "3", "--depth", "4"}, "more than once"},
                      {{"analyse", "--depth", "deep"}, "--depth must be a whole number"},
                      {{"analyse", "--movetime", "-1"}, "--movetime must be"},
                      {{"analyse", "--threads", "0"}, "--threads must be"},
                      {{"analyse", "--variant", "chess"}, "czech, czech-federation or gothic"},
                      {{"analyse", "--moves", "c3-d4", "f6-g5"}, "needs quotes"},
                      {{"analyse", "--option", "Colour=red"}, "no option \"Colour\""},
                      {{"analyse", "--option", "EvalFile"}, "needs a value"},
                      {{"analyse", "--variant", "czech", "--option", "UCI_Variant=gothic"}, "both"},
                      {{"analyse", "--positions", "-", "--moves", "c3d4"}, "cannot be given with"},
                      {{"perft"}, "give the depth"}});
}

TEST(CommandLine, BadDataEndsWithOne) {
  expect_refusals(1, {{{"analyse", "--fen", "W:Wb1:Bb8"}, "b1 is a light square"},
                      {{"perft", "1", "--moves", "c3-d4 d4-e5"}, "\"d4-e5\" at ply 2"},
                      {{"analyse", "--positions", "/nonexistent"}, "No such file"},
                      {{"analyse", "--positions", "-"}, "holds no position"},
                      {{"analyse", "--positions", "/dev/zero"}, "binary data"},
                      {{"analyse", "--hash", "1048576"}, "not enough memory"}});
}

TEST(CommandLine, TheEnvironmentChangesOnlyTheDefaultRuleSet) {
  const Lines gothic{"ORLOJ_VARIANT=gothic"};
  EXPECT_EQ(json_from({"perft", "1"}, gothic)["nodes"], 22);
  EXPECT_EQ(json_from({"perft", "1", "--variant", "czech"}, gothic)["nodes"], 7);
  EXPECT_TRUE(mentions(run_orloj({"perft", "1"}, "", gothic).output, "Gothic Checkers"));
  EXPECT_TRUE(mentions(run_orloj({}, "go perft 1\n", gothic).output, "Nodes searched: 7"));
  const Finished refused = run_orloj({"perft", "1"}, "", {"ORLOJ_VARIANT=chess"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(mentions(refused.errors, "ORLOJ_VARIANT"));
}

TEST(Analyse, ShowsTheBoardEachDepthAndTheBestMove) {
  const Lines lines =
      run_orloj({"analyze", "--fen", "W:Wg1,a3:Ba5", "--depth", "4", "--threads", "1"}).output;
  EXPECT_TRUE(mentions(lines, "Czech Draughts (czech)"));
  EXPECT_TRUE(mentions(lines, "a  b  c  d  e  f  g  h"));
  for (const char* depth : {"    1 ", "    2 ", "    3 ", "    4 "}) {
    EXPECT_EQ(starting_with(lines, depth).size(), 1U) << depth;
  }
  EXPECT_TRUE(mentions(lines, "White wins in 2 moves; exact"));
}

TEST(Analyse, GivesProgramsOneObject) {
  auto result = json_from({"analyse", "--moves", "1. c3-d4", "--depth", "5", "--multipv", "3"});
  EXPECT_TRUE(result["fen"].get<std::string>().starts_with("B:"));
  EXPECT_EQ(result["depth"], 5);
  EXPECT_GT(result["nodes"], 0);
  ASSERT_EQ(result["lines"].size(), 3U);
  EXPECT_EQ(result["bestmove"], result["lines"][0]["pv"][0]);
  EXPECT_GE(result["lines"][0]["score"]["cp"].get<int>(),
            result["lines"][2]["score"]["cp"].get<int>());
}

TEST(Analyse, ALostPositionHasNoBestMove) {
  auto result = json_from({"analyse", "--fen", "B:Wa3:B"});
  EXPECT_TRUE(result.at("bestmove").is_null());
  EXPECT_EQ(result["lines"][0]["score"]["mate"], 0);
}

TEST(Analyse, ReportsABadLineByNumberAndGoesOn) {
  const ScratchFolder folder;
  const std::string file = folder.write(
      "positions", "\uFEFF# two\r\nW:Wc3:Bd4\r\n\r\nW:Wb1:Bb8\r\n\"B:Wc3:Bd4.\" # last");
  const Finished finished = run_orloj({"analyse", "--positions", file, "--depth", "3", "--json"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(mentions(finished.errors, "line 4: b1 is a light square"));
  ASSERT_EQ(finished.output.size(), 2U);
  EXPECT_EQ(nlohmann::json::parse(finished.output[0])["bestmove"], "c3e5");
  EXPECT_EQ(nlohmann::json::parse(finished.output[1])["bestmove"], "d4b2");
}

TEST(Analyse, AnswersEachLineOfAPipeAsItComes) {
  Program analyse({"analyse", "--positions", "-", "--depth", "2", "--json"});
  EXPECT_EQ(nlohmann::json::parse(analyse.ask("W:Wc3:Bd4", "{"))["bestmove"], "c3e5");
  EXPECT_EQ(analyse.finish().status, 0);
}

TEST(Analyse, CtrlCEndsItWithTheBestMoveSoFar) {
  Program analyse({"analyse", "--depth", "100"});
  analyse.read_through("    3 ");
  analyse.signal(SIGINT);
  const Finished finished = analyse.wait();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(starting_with(finished.output, "Best move: ").size(), 1U);
}

TEST(Perft, CountsAndDivides) {
  EXPECT_EQ(json_from({"perft", "--depth", "7", "--threads", "2", "--hash", "1"})["nodes"], 179740);
  EXPECT_EQ(json_from({"perft", "2", "--divide"})["divide"]["c3d4"], 7);
  const Lines lines = run_orloj({"perft", "2", "--divide"}).output;
  EXPECT_TRUE(mentions(lines, "c3-d4: 7"));
  EXPECT_EQ(lines.back(), "Nodes searched: 49");
}

TEST(Bench, RepeatsItselfInEveryRuleSet) {
  const Lines lines = run_orloj({"bench", "--depth", "6"}).output;
  for (const char* rule_set : {"czech ", "czech-federation ", "gothic "}) {
    EXPECT_FALSE(starting_with(lines, rule_set).empty()) << rule_set;
  }
  const int nodes = json_from({"bench", "--depth", "6"})["nodes"];
  EXPECT_TRUE(lines.back().starts_with(std::to_string(nodes) + " nodes "));
  EXPECT_TRUE(lines.back().ends_with(" nps"));
}

}  // namespace
}  // namespace orloj
