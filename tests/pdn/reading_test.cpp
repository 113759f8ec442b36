// Files as people save them, and which rule set they are read under.
#include <gtest/gtest.h>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/program.hpp"

namespace orloj {
namespace {

const std::string kClean = R"([Event "Club"]
[White "Bílý kůň"]
[Result "1-0"]

1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3-f4 e5xg3 1-0

[Event "Club"]
[Result "1/2-1/2"]

1. a3-b4 b6-c5 1/2-1/2
)";

// Legal only where a crowned man goes on, and only where it does not.
const std::string kCzechOnly = "[FEN \"W:Wb6:Bf6,c7\"] 1. b6xd8xh4 *\n";
const std::string kFederationOnly = "[FEN \"W:Wb6:Bf6,c7\"] 1. b6xd8 *\n";

std::vector<std::size_t> plies_of(std::string_view text) {
  std::vector<std::size_t> plies;
  for (const PdnEntry& entry : read_pdn(text)) {
    EXPECT_FALSE(entry.fault) << fault_text(*entry.fault) << " in " << text;
    plies.push_back(entry.game.line.moves.size());
  }
  return plies;
}

std::string_view rules_read(const std::string& text, const PdnOptions& options = {}) {
  return read_pdn(text, options).front().game.rules.name();
}

TEST(PdnReading, ReadsTagsMovesAndResults) {
  const std::vector<PdnEntry> games = read_pdn(kClean);
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].game.tag("white"), "Bílý kůň");
  EXPECT_EQ(games[0].game.line.moves.size(), 6);
  EXPECT_EQ(games[1].number, 2);
  EXPECT_EQ(games[1].line, 7);
  EXPECT_EQ(games[1].game.result(), "1/2-1/2");
  EXPECT_EQ(fen_text(games[1].game.played().position()),
            "W:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Bc5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8");
}

TEST(PdnReading, EveryWayOfSavingGivesTheSameGames) {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\n", "\r\r\n"},
      {"\n\n", "\n"},
      {"\n", " "},
      {"[Event", "\xEF\xBB\xBF[Event"},
      {"Bílý kůň", "B\xEDl\xFD k\xF9\xF2"},
      {". ", "."},
      {". ", " "},
      {"x", ":"},
      {"x", "×"},
      {"x", " x "},
      {"x", "X"},
      {"c3-d4", "C3-D4"},
      {"c3-d4", "c3d4"},
      {"c3-d4", "c3 – d4"},
      {"c3-d4", "22-18"},
      {"c3-d4", "c3\u00ADd4"},
      {"c3-d4", "c\u00AD3-\u00ADd4"},
      {"c3-d4", "22\u00AD18"},
      {"c3-d4", "c3-\nd4"},
      {"c3-d4", "c3\n-d4"},
      {"c3-d4", "c\n3-d4"},
      {"d4xf6", "d4\nxf6"},
      {"2.", "2\n."},
      {"3.", "0\n3."},
      {"f6-e5", "1... f6-e5"},
      {"f6-e5", "1. ... f6-e5"},
      {"f6-e5", "f6-e5,"},
      {"f6-e5", "f6-e5;"},
      {"f6-e5 ", "f6-e5;\n"},
      {". ", ") "},
      {" 1-0\n", "\n"},
      {" 1-0\n", " *\n"},
      {"1-0", "2-0"},
      {"1-0", "1:0"},
      {" 1-0\n", " 1-0 *\n"},
      {"1/2-1/2", "1-1"},
      {"1/2-1/2", "½-½"},
      {" 1/2-1/2\n", ""},
      {"[Result \"1-0\"]\n", ""},
      {"\"Club\"", "“Club”"},
      {"\"Club\"]", "\"Club\""},
      {"[Event ", "[ event\t"}};
  const std::string expected = rewritten(kClean);
  for (const auto& [part, other] : changes) {
    ASSERT_TRUE(mentions(kClean, part));
    EXPECT_EQ(rewritten(replaced(kClean, part, other)), expected) << part << " as " << other;
  }
}

TEST(PdnReading, ProseAboveAndBetweenGamesIsKeptApartFromThem) {
  for (const std::string title :
       {"Club championship", "1. liga 2024", "25.11.2000", "2023-24 season", "*** Games ***",
        "[Games of the club]", "-----", "(a copy)", "The opening c3-d4", "A1 group"}) {
    const std::string line = title + "\n";
    const std::string kept = "% " + line;
    for (const std::string& games : {kClean, std::string("1. c3-d4 f6-e5\n")}) {
      EXPECT_EQ(rewritten(line + games), kept + rewritten(games));
      const std::string both = std::string(games).append("\n").append(line).append(games);
      EXPECT_EQ(rewritten(both), rewritten(games) + kept + rewritten(games));
    }
  }
}

TEST(PdnReading, FindsTheEndOfAGameWithoutTagsOrResults) {
  using Plies = std::vector<std::size_t>;
  EXPECT_EQ(plies_of("c3-d4 f6-e5"), Plies{2});
  EXPECT_EQ(plies_of("1. c3-d4 f6-e5\n1. a3-b4\n\n1. g3-h4 0-1 1. e3-f4"), (Plies{2, 1, 1, 1}));
  EXPECT_EQ(plies_of("1. c3-d4 {good} 1. f6-e5"), Plies{2});
  EXPECT_EQ(plies_of("[Event \"a\"]\n[Round \"1\"]\n[Event \"b\"]\n1. c3-d4"), (Plies{0, 1}));
  EXPECT_EQ(plies_of("[Event \"a\"] 1. 1-0 [Event \"b\"] 0-0"), (Plies{0, 0}));
  const auto games = read_pdn("[White \"a\"]\n\n[Site \"b\"]\n[White \"c\"]\n1. c3-d4");
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[1].game.tag("Site"), "b");
}

TEST(PdnReading, ATagThatDisagreesIsAWarning) {
  const auto warning = [](std::string_view text) {
    const PdnEntry entry = read_pdn(text).front();
    return entry.fault || entry.warnings.size() != 1 ? "" : entry.warnings[0].text;
  };
  EXPECT_EQ(warning("[PlyCount \"3\"] 1. c3-d4"), "PlyCount is \"3\", but the game has 1 ply");
  EXPECT_TRUE(mentions(warning("[Result \"0-1\"] 1. c3-d4 1-0"), "the Result tag says \"0-1\""));
  EXPECT_TRUE(mentions(warning("[FEN \"W:Wc3:Bd4\"] 1. c3xe5 0-1"), "on the board White wins"));
}

TEST(PdnRules, TheFlagComesFirstThenVariantThenGameType) {
  const std::string tags = "[GameType \"29,W,8,8,A0,0\"] [Variant \"Czech\"] *";
  EXPECT_EQ(rules_read(tags, under("gothic")), "gothic");
  EXPECT_EQ(rules_read(tags), "czech");
  EXPECT_EQ(rules_read("[GameType \"29\"]" + kCzechOnly), "czech-federation");
}

TEST(PdnRules, WithoutTagsTheMostGamesDecide) {
  EXPECT_EQ(rules_read(kFederationOnly + kCzechOnly + kCzechOnly), "czech");
  EXPECT_EQ(rules_read(kCzechOnly + kFederationOnly), "czech-federation");
  EXPECT_EQ(rules_read(kClean, {.preferred = parse_rule_set("czech")}), "czech");
  EXPECT_EQ(rules_read("1. a2-a3 a7-a6"), "gothic");
  EXPECT_EQ(rules_read("1. a2-a3 a7-a6 2. a3-a8"), "gothic");
}

TEST(PdnRules, TheGuessIsToldOnceAndLooksAtTheFirstGamesOnly) {
  std::string text;
  for (std::size_t game = 0; game < kGamesToGuessFrom; ++game) text += "1. c3-d4 *\n";
  Lines notes;
  const auto games = read_pdn(
      text + kCzechOnly, {.on_guess = [&](const std::string& note) { notes.push_back(note); }});
  EXPECT_EQ(notes.size(), 1);
  EXPECT_TRUE(mentions(notes, "read as czech-federation"));
  EXPECT_TRUE(mentions(fault_text(games.back().fault.value()), "legal under czech (--variant"));
}

TEST(PdnRules, AnotherGameIsRefusedByName) {
  std::string russian;
  for (int game = 0; game < 5; ++game) russian += "[FEN \"W:Wd4:Bc3\"] 1. d4:b2 *\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[GameType \"20\"] *", "International draughts, 10×10"},
      {"[GameType \"25,W,8,8,A0,0\"] 1. c3-d4", "Russian draughts"},
      {"[GameType \"77\"] *", "unknown GameType \"77\""},
      {"[Variant \"Frisian\"] *", "the variant \"Frisian\""},
      {"1. 32-28 19-23", "International draughts"},
      {"[FEN \"W:W31-50:B1-20\"] *", "International draughts"},
      {"1. 11-15 23-19 2. 8-11", "English draughts"},
      {"[Black \"\"] [White \"\"] [FEN \"W:WK27:B12\"] *", "English draughts"},
      {"1. 21-18 12-15 2. 24-20 10-13", "Italian draughts"},
      {"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0", "chess"},
      {"[FEN \"8/8/8/8/8/8/k7/7K w - - 0 1\"] *", "chess"},
      {russian, "men capture backward"}};
  for (const auto& [text, name] : cases) {
    const PdnEntry entry = read_pdn(text).front();
    EXPECT_TRUE(entry.fault && entry.fault->is_other_game &&
                mentions(entry.fault->reason.english(), name))
        << text << " gave " << rewritten(text);
  }
  EXPECT_FALSE(read_pdn("1. 32-28 * 1. 33-28 * 1. c3-d4 *").back().fault);
  EXPECT_FALSE(read_pdn("1. 22-18 11-45").front().fault->is_other_game);
}

TEST(PdnReading, MovesWithASpaceForTheirDashAreNoChess) {
  for (const char* text : {"1. c3 d4 f6 g5", "[Variant \"gothic\"] 1. a2 a3 a7 a6"}) {
    EXPECT_TRUE(mentions(rewritten(text), "is not a move")) << rewritten(text);
  }
  EXPECT_TRUE(mentions(rewritten("1. c3 d5 2. d4 e6"), "this is chess"));
}

TEST(PdnReading, ChessInLongNotationIsNamedAndAFaultyGothicGameIsNot) {
  for (const char* text : {"1. e2-e4 e7-e5 2. g1-f3", "[Event \"Club\"] 1. e2e4 e7e5 *",
                           "1. Ng1-f3 d7-d5 2. g2-g3 Bc8-g4", "1. e2-e4 d7-d5 2. e4xd5 d8xd5"}) {
    EXPECT_TRUE(mentions(rewritten(text), "this is chess")) << rewritten(text);
  }
  for (const char* text : {"1. e2-e4 d7-e6 2. a2-b3", "1. e2-d3 e7-e5 2. g1-f3", "1. e2-e4",
                           "1. e2-e3 e7-e6 2. d2-d3 d7-d5"}) {
    EXPECT_FALSE(read_pdn(text).front().fault.value().is_other_game) << text;
  }
}

TEST(PdnReading, AVariantMayBeNamedInCzech) {
  const auto tagged = [](const std::string& name) { return "[Variant \"" + name + "\"] *"; };
  for (const char* name :
       {"Česká dáma", "ČESKÁ DÁMA", "Ceska dama", "Czech Draughts", "czech checkers"}) {
    EXPECT_EQ(rewritten(tagged(name)), rewritten(tagged("czech"))) << name;
  }
  EXPECT_EQ(rewritten(tagged("Gotická dáma")), rewritten(tagged("gothic")));
  EXPECT_TRUE(mentions(rewritten(tagged("Ruská dáma")), "--variant overrides"));
  EXPECT_TRUE(mentions(rewritten("[Variant \"Ours\"] 1. c3-c4", under("czech")), "move 1. c3-c4"));
}

TEST(PdnReading, ASeparatorLineEndsAGameWithNoResult) {
  for (const std::string line : {"-----", "=====", "___", "* * *"}) {
    for (const char* next :
         {"1. a3-b4", "a3-b4", "Round two\n1. a3-b4", "[Round \"2\"]\n---\n1. a3-b4"}) {
      const std::string separator = "\n" + line + "\n";
      const auto games = read_pdn(("1. c3-d4" + separator).append(next).append("\n").append(line));
      ASSERT_EQ(games.size(), 2) << line << next;
      EXPECT_FALSE(games[0].fault || games[1].fault) << line << next;
    }
  }
}

TEST(PdnReading, WhatHoldsNoGameIsRefusedWhole) {
  EXPECT_THROW(read_pdn(""), BadInput);
  EXPECT_THROW(read_pdn("<!DOCTYPE html>\n1. c3-d4 f6-e5<br>"), BadInput);
  EXPECT_THROW(read_pdn("{\\rtf1{\\fonttbl}\n1. c3-d4 f6-e5\\par}"), BadInput);
  EXPECT_THROW(read_pdn("Dear friend,\nhere are no games.\n"), BadInput);
  EXPECT_THROW(read_pdn(std::string("PK\3\4\0\0", 6)), BadInput);
}

}  // namespace
}  // namespace orloj
