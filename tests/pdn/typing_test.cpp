// Results, signs, short moves and rows, as players type them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fstream>

#include "protocol/notation/words.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/cases.hpp"
#include "tests/support/program.hpp"

namespace orloj {
namespace {

using Expectations = std::vector<std::pair<std::string, std::string>>;

// For each game its plies and result, and then its fault or warnings: "4 1-0; 2 * (warning)".
std::string summary_of(std::string_view text) {
  Lines games;
  for (const PdnEntry& entry : read_pdn(text)) {
    games.push_back(std::to_string(entry.game.line.moves.size()) + " ");
    games.back() += entry.game.result();
    if (entry.fault) games.back() += " (" + fault_text(*entry.fault) + ")";
    for (const PdnWarning& warning : entry.warnings) games.back() += " (" + warning.text + ")";
  }
  return joined(games, "; ");
}

const std::string kFourPlies = "1. c3-d4 f6-g5 2. b2-c3 g7-f6";

TEST(PdnTyping, EachSampleFileHoldsItsOneGame) {
  for (auto& row : read_cases("pdn/expected.tsv")) {
    std::ifstream file(ORLOJ_TESTS_FOLDER "/cases/pdn/" + row["file"], std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    EXPECT_EQ(summary_of(text), row["plies"] + " " + row["result"]) << row["file"];
    EXPECT_EQ(rewritten(rewritten(text)), rewritten(text)) << row["file"];
  }
}

TEST(PdnResults, AreReadInFiguresOrWordsWhereverTheyStand) {
  const Expectations results{{"1-0 (černý vzdal)", "1-0"},
                             {"0:2 na čas", "0-1"},
                             {"1 : 1, dohodou", "1/2-1/2"},
                             {"½–½ agreed", "1/2-1/2"},
                             {"0,5:0,5", "1/2-1/2"},
                             {"+:-", "1-0"},
                             {"-:+ kontumačně", "0-1"},
                             {"-:-", "0-0"},
                             {"(1-0)", "1-0"},
                             {"Výsledek: 0:2", "0-1"},
                             {"remíza", "1/2-1/2"},
                             {"REMIZA DOHODOU", "1/2-1/2"},
                             {"Černý se vzdal.", "1-0"},
                             {"černé vzdaly", "1-0"},
                             {"výhra bílých", "1-0"},
                             {"(bílý vzdal)", "0-1"},
                             {"vzdal 1:0", "1-0"},
                             {"výhra černého", "0-1"},
                             {"Bílý vyhrál, soupeř odešel", "1-0"},
                             {"Draw by agreement", "1/2-1/2"},
                             {"White resigns", "0-1"},
                             {"Black won on time", "0-1"}};
  for (const auto& [words, result] : results) {
    for (const char* before : {" ", "\n", "\n\n", " * ", " *\n"}) {
      for (const char* after : {"\n\n", "\n"}) {
        const std::string text =
            fmt::format("{}{}{}{}[Round \"2\"] 1. a3-b4", kFourPlies, before, words, after);
        EXPECT_EQ(summary_of(text), "4 " + result + "; 1 *") << text;
      }
    }
    EXPECT_EQ(summary_of(fmt::format("[Result \"{}\"]\n{}", words, kFourPlies)), "4 " + result)
        << words;
  }
}

TEST(PdnResults, TheirWordsAreKept) {
  EXPECT_EQ(moves_rewritten("1. c3-d4\n\n1-0 (černý vzdal)"), "1. c3-d4 {1-0 (černý vzdal)} *");
  EXPECT_EQ(moves_rewritten("1. c3-d4 (1. a3-b4 draw) f6-g5 (1-0)\n2. b2-c3"),
            "1. c3-d4 (1. a3-b4 {draw}) 1... f6-g5 {(1-0)} 2. b2-c3 *");
  const PdnGame game = read_pdn(rewritten("[Result \"+:-\"]")).front().game;
  EXPECT_EQ(game.tag("Result"), "1-0");
  EXPECT_EQ(game.tag("ResultRemark"), "+:-");
}

TEST(PdnResults, FiguresInBracketsAfterOneAreNoGame) {
  for (const std::string remark : {"(42)", "(1:05)", "(0:35 - 0:40)", "(1... f6-g5)"}) {
    EXPECT_EQ(summary_of(fmt::format("1. c3-d4 1-0 {}\n{}", remark, kFourPlies)), "1 1-0; 4 *")
        << remark;
    EXPECT_EQ(moves_rewritten("1. c3-d4 1-0 " + remark), "1. c3-d4 {" + remark + "} *");
  }
  EXPECT_EQ(moves_rewritten("1. c3-d4 (1. a3-b4 1-0 (1. g3-h4)\n) f6-g5"),
            "1. c3-d4 (1. a3-b4 {1-0} (1. g3-h4)) 1... f6-g5 *");
}

TEST(PdnResults, WhatIsNotUnderstoodIsWarnedOf) {
  const Expectations cases{
      {"[Result \"3:1\"] " + kFourPlies, "4 * (the Result tag says \"3:1\", which is not"},
      {"[Result \"vzdal\"] " + kFourPlies + " 1-0", "4 1-0 (the Result tag says \"vzdal\""},
      {kFourPlies + "\n\nvzdal", "4 * (\"vzdal\" is not read as the game's result"},
      {kFourPlies + "\n\nWhite missed a win", "4 * (\"White missed a win\" is not read"},
      {kFourPlies + "\n\nbílý nabídl remízu\n3:1", "4 * ("},
      {kFourPlies + "\n\nbílý vzdal 1-0", "4 * (\"bílý vzdal 1-0\" is not read"},
      {kFourPlies + " *\n\n3:1 na body", "4 * (\"3:1 na body\" is not read"},
      {kFourPlies + " *\n\nDraw\n\n" + kFourPlies, "4 * (\"Draw\" is not read"},
      {kFourPlies + " *\n\n2:0 Sparta\n[Round \"2\"]", "4 * (\"2:0 Sparta\" is not read"},
      {kFourPlies + " 1-0 0-1", "4 1-0 (the moves end with 1-0, but \"0-1\" follows)"},
      {kFourPlies + " 1-0 (bílý vzdal)", "4 1-0 (the moves end with 1-0, but"},
      {"A - B 1:0\n" + kFourPlies, "4 * (\"A - B 1:0\" is not read"},
      {"1-0\n" + kFourPlies, "4 * (\"1-0\" is not read"}};
  for (const auto& [text, start] : cases) {
    EXPECT_TRUE(summary_of(text).starts_with(start)) << text << " gave " << summary_of(text);
  }
}

TEST(PdnResults, TextBelowAGameWithoutOneIsWarnedOf) {
  const auto is_warned_of = [](const std::string& line, const char* end, const std::string& next) {
    const std::string summary = summary_of(kFourPlies + end + line + "\n\n" + next);
    return summary.starts_with("4 * (\"" + line + "\" is not read as the game's result");
  };
  for (const char* end : {"\n\n", " *\n\n"}) {
    for (const char* line : {"White out of time", "pat", "čas", "černý odešel"}) {
      EXPECT_TRUE(is_warned_of(line, end, "")) << line;
      EXPECT_TRUE(is_warned_of(line, end, kFourPlies)) << line;
    }
    EXPECT_TRUE(is_warned_of("nedohráno", end, ""));
    EXPECT_EQ(summary_of(fmt::format("{0}{1}Round two\n\n{0}", kFourPlies, end)), "4 *; 4 *");
  }
  EXPECT_EQ(summary_of(kFourPlies + " 1-0\n\nThe end"), "4 1-0");
  const std::string problem = "White to move\n[FEN \"W:Wc3:Bf6\"]\n1. c3-b4\n\n";
  EXPECT_EQ(summary_of(problem + problem), "1 *; 1 *");
}

TEST(PdnResults, ALastSignThatMayBeADefaultIsWarnedOf) {
  const std::string doubt = "\" is read as an evaluation, but may mean a win by default; for that";
  EXPECT_EQ(summary_of(kFourPlies + " +/-"), "4 * (\"+/-" + doubt + " write +:-)");
  EXPECT_EQ(summary_of(kFourPlies + "\n\n-/+ {a} *"), "4 * (\"-/+" + doubt + " write -:+)");
  EXPECT_EQ(summary_of(kFourPlies + " +/- 0-1"), "4 0-1");
  EXPECT_EQ(summary_of("1. c3-d4 +/- f6-g5 (1... b6-a5 -/+) ±"), "2 *");
}

TEST(PdnResults, ARemarkAfterOneStartsNoGame) {
  const Expectations remarks{
      {" ", "12:30"},           {" ", "1:05 - 1:20"},    {", ", "3. g3-h4 nepomůže"},
      {", ", "g3-h4 nepomůže"}, {"\n", "(0:35 - 0:40)"}, {"\n", "(1:05 - 1:20)"},
      {"\n", "[1:05 - 1:20]"},  {"\n", "0:35 0:40"},     {"\n", "(42)"}};
  for (const auto& [before, remark] : remarks) {
    const std::string text = std::string("1. c3-d4 1-0").append(before).append(remark) + "\n";
    EXPECT_EQ(summary_of(text + kFourPlies), "1 1-0; 4 *") << text;
    EXPECT_EQ(moves_rewritten(text), "1. c3-d4 {" + remark + "} *");
  }
  EXPECT_EQ(summary_of("1. c3-d4 remíza\n(0:35 - 0:40)"), "1 1/2-1/2");
  EXPECT_EQ(summary_of("1. c3-d4 1-0 3. g3-h4"),
            "1 1-0 (\"3. g3-h4\" is read as a comment, since it follows the result)");
  for (const std::string next : {"1. a3-b4", "22-18", "a3-b4 {a word}", "1 a3-b4", "a3-\nb4"}) {
    EXPECT_EQ(summary_of("1. c3-d4 1-0 " + next), "1 1-0; 1 *") << next;
  }
}

TEST(PdnResults, ATitleIsNoResult) {
  const std::string problem = "White wins\n[FEN \"W:Wc3:Bf6\"]\n1. c3-b4\n\n";
  EXPECT_EQ(read_pdn(problem + problem).front().game.result(), "*");
  EXPECT_EQ(summary_of(kFourPlies + " *\n\nDraw\n" + kFourPlies), "4 *; 4 *");
  EXPECT_EQ(summary_of(kFourPlies + " 0-1\n\n2:0 Sparta\n" + kFourPlies + " 1-1"),
            "4 0-1; 4 1/2-1/2");
  EXPECT_EQ(summary_of(kFourPlies + "\n\n1/2 final, 10:30\n" + kFourPlies), "4 *; 4 *");
}

TEST(PdnTitles, HideNoMove) {
  const Expectations cases{
      {"1. c3-d4\n\nthen f6-g5", "1 * (\"then f6-g5\" is read as a title"},
      {"1. c3-d4 f6-g5\n\nGh4", "2 * (\"Gh4\" is read as a title"},
      {"1. c3-d4 f6-g5\n\nD:h4!\n\n1. a3-b4", "2 * (\"D:h4!\" is read as a title"},
      {"1. 22-18\n\nthen 11-15", "1 * (\"then 11-15\" is read as a title"},
      {"Game: 1. c3-d4 f6-g5\n2. a3-b4", "1 * (\"Game: 1. c3-d4 f6-g5\" is read as a title"},
      {"1. c3-d4 *\n\nGame: 1. a3-b4 1-0", "1 *; 0 * (\"Game: 1. a3-b4 1-0\" is neither"},
      {"1) 22 - 18 11 - 16 1-0 on time", "2 1-0"},
      {"1. 22-18; 11-16; 2. 24-20; 1-0 on time", "3 1-0"},
      {"1. c3-d4 ; f6-g5", "1 * (\"f6-g5\" is read as a comment"},
      {"1. c3-d4 *\n\nGame: 1. a3-b4", "1 * (\"Game: 1. a3-b4\" is read as a title"},
      {"1. c3-d4\n\nKf6-g5", "1 * (\"Kf6-g5\" is not a move"},
      {"1. c3-d4 f6-e5\n\n2. d:f g:e", "2 * (\"d:f\" is not a move"},
      {"1. c3-d4\n\nfg", "1 * (\"fg\" is not a move"},
      {"1. c3-d4\n\n!? fg5 White resigns", "2 0-1"}};
  for (const auto& [text, start] : cases) {
    EXPECT_TRUE(summary_of(text).starts_with(start)) << text << " gave " << summary_of(text);
  }
  EXPECT_EQ(summary_of("1. de Jong\n" + kFourPlies), "4 *");
  EXPECT_EQ(summary_of("The opening 1. c3-d4 on 8x8\n" + kFourPlies), "4 *");
}

TEST(PdnSigns, AreKeptAndJoinNoMove) {
  const Expectations cases{
      {"1. c3-d4+ f6-e5 -1 2. d4xf6 +1 g7xe5-2 a.l. =",
       "1. c3-d4 {+} 1... f6-e5 {-1} 2. d4xf6 {+1} 2... g7xe5 $10 {-2} {a.l.} *"},
      {"1. 22-18 -1 11-15 - 2", "1. c3-d4 {-1} 1... f6-e5 {- 2} *"},
      {"1. c3-d4 - f6-g5 -\n2. b2-c3 -\ng7-f6 - 1-0", "1. c3-d4 f6-g5 2. b2-c3 g7-f6 *"},
      {"1. c3-d4 f6-g5 + 2 b2-c3 +0.35\n\n-+\n\ng7-f6",
       "1. c3-d4 f6-g5 {+} 2. b2-c3 $19 {+0.35} 2... g7-f6 *"},
      {"1c3-d4 1…f6-g5 2\nb2-c3 2\n… g7-f6 3 - a1-b2", "1. c3-d4 f6-g5 2. b2-c3 g7-f6 3. a1-b2 *"}};
  for (const auto& [text, written] : cases) {
    EXPECT_EQ(moves_rewritten(text), written);
  }
  for (const char* move : {"c1-e3 -g5", "c1-e3 -\ng5", "c1-e3\n-g5", "c1 - e3 - g5", "30-23 -16",
                           "30-23\n-16", "30 - 23 - 16", "30-23-\n16"}) {
    EXPECT_EQ(moves_rewritten(std::string("[FEN \"W:Wc1:Bd2,f4,a7\"] 1. ") + move), "1. c1xg5 *");
  }
}

TEST(PdnSigns, AStarIsAForcedMoveOnlyWhereTheGameGoesOn) {
  for (const char* between : {" ", "\n", "\n\n", "!\n", " {only}\n", " 2... ", " (2. d4xf6) "}) {
    const std::string text = std::string("1. c3-d4 f6-e5 2. d4xf6*") + between + "g7xe5* 1-0";
    EXPECT_EQ(summary_of(text), "4 1-0") << text;
    EXPECT_TRUE(mentions(moves_rewritten(text), "g7xe5 $7")) << text;
  }
  EXPECT_EQ(summary_of("1. c3-d4 f6-g5*\n2. b2-c3"), "3 *");
  EXPECT_EQ(summary_of("c3-d4 f6-g5* b2-c3"), "3 *");
  for (const char* next : {" 1. a3-b4", "\na3-b4", "\nRound two\n1. a3-b4", "[Round \"2\"] ab4"}) {
    EXPECT_EQ(summary_of(std::string("1. c3-d4 f6-g5*") + next), "2 *; 1 *") << next;
  }
  EXPECT_EQ(summary_of("c3-d4 f6-g5* c3-d4"), "2 *; 1 *");
  EXPECT_EQ(summary_of("1. 22-18* 11-16 White resigns"), "2 0-1");
  EXPECT_TRUE(summary_of("c3-d4 f6-g5* a3-b4").starts_with("3 * (a3-b4 could go on with"));
  EXPECT_TRUE(summary_of("c3-d4 f6-g5*\na3-b4").starts_with("2 * (a3-b4 could go on with"));
  EXPECT_TRUE(summary_of("1. c3-d4 * f6-g5").starts_with("1 *; 0 * (move 1. f6-g5"));
}

TEST(PdnShortMoves, MustFitOneMove) {
  EXPECT_EQ(moves_rewritten("CD4 F-E5 (fg5) dxf6 (d : f6) (g×e5)"),
            "1. c3-d4 f6-e5 (1... f6-g5) 2. d4xf6 (2. d4xf6) (2. d4xf6 g7xe5) *");
  EXPECT_EQ(moves_rewritten("[FEN \"W:Wc1:Bb2,d2,b4,d4\"] c:a3:c5"), "1. c1xa3xc5 *");
  const Expectations refusals{
      {"[FEN \"W:WKc3,Kc5:Bh8\"] cb4", "more than one move fits: c3-b4 or c5-b4"},
      {"1. ad4", "no move goes from the a-file to d4"},
      {"1. Dd4", "\"Dd4\" is not a move"}};
  for (const auto& [text, cause] : refusals) {
    EXPECT_TRUE(mentions(moves_rewritten(text), cause)) << moves_rewritten(text);
  }
}

TEST(PdnVariations, MayHoldANullMove) {
  const auto last_of_variation = [](std::string_view text) {
    const std::string written = moves_rewritten(rewritten(text));
    return written.substr(written.rfind("/ ") + 2);
  };
  EXPECT_EQ(last_of_variation("1. c3-d4 f6-g5 (1... -- 2. d4-c5)"), "2. d4-c5) *");
  EXPECT_EQ(last_of_variation("1. c3-d4 f6-g5 (1... Z0 2. d4-c5)"), "2. d4-c5) *");
  EXPECT_EQ(last_of_variation("1. c3-d4 (-- d4-c5)"), "2. d4-c5) *");
  EXPECT_EQ(last_of_variation("1. c3-d4 (1. a3-b4 -- (1... f6-g5) 2. b4-a5)"), "2. b4-a5) *");
  EXPECT_TRUE(mentions(rewritten("1. c3-d4 -- 2. d4-c5"), "may stand only in a variation"));
}

TEST(PdnVariations, OneThatIsNeverClosedSwallowsNoGame) {
  EXPECT_TRUE(summary_of("1. c3-d4 (1. a3-b4\n\n1. g3-h4 1-0").ends_with("closed); 1 1-0"));
}

TEST(PdnRows, AreReadFromAnySpreadsheet) {
  const std::string rows =
      "[Round "
      "\"1\"]\n\nTah\tBílý\tČerný\n1\tc3-d4\tf6-g5\n2\tb2-c3\t1-0\n\n1\t22-18\t\n2\t\t\n3\t\t\n";
  for (const char* between : {"\t", ",", ";", " | "}) {
    EXPECT_EQ(summary_of(replaced(rows, "\t", between)), "3 1-0; 1 *") << between;
  }
  EXPECT_EQ(summary_of("\"1\",\"c3-d4\",\"f6-g5\"\n\"2\",\"b2-c3\",\"\""), "3 *");
  EXPECT_EQ(summary_of("1;c3-d4;f6-g5;bílý vzdal"), "2 0-1");
  for (const std::string row : {";1-0;", ";;1-0", ";černý vzdal;", ",1-0,"}) {
    EXPECT_EQ(summary_of("1;c3-d4;f6-g5\n" + row), "2 1-0") << row;
  }
  EXPECT_TRUE(mentions(summary_of("1. 22-18 11 1-0"), "\"11\" is not a move"));
}

}  // namespace
}  // namespace orloj
