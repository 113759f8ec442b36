// Bad games: each is placed and explained, and none hides another.
#include <gtest/gtest.h>

#include <random>

#include "protocol/notation/words.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/program.hpp"

namespace orloj {
namespace {

// The fault of a game that a sound one follows.
std::string fault_before_sound_game(const std::string& bad) {
  const auto games =
      read_pdn("[Event \"bad\"]\n" + bad + "\n\n[Event \"sound\"]\n1. a3-b4 {fine} b6-c5 *\n",
               under("czech"));
  if (games.size() != 2 || games[1].fault || games[1].game.line.moves.size() != 2) {
    return "the sound game is lost";
  }
  const std::optional<PdnFault>& fault = games[0].fault;
  return fault ? std::to_string(fault->line) + ": " + fault_text(*fault) : "no fault";
}

TEST(PdnFaults, AnIllegalMoveHasItsPlaceItsReasonAndTheLegalMoves) {
  const PdnEntry entry = read_pdn("[White \"A\"]\n1. c3-d4 f6-e5\n2. a3-b4 e5xc3 *").front();
  EXPECT_EQ(place_text("club.pdn", entry, entry.fault.value().line),
            "club.pdn, line 3, game 1 (A - ?)");
  EXPECT_EQ(entry.fault->move, "2. a3-b4");
  EXPECT_TRUE(mentions(entry.fault->reason.english(), "captur"));
  EXPECT_EQ(entry.fault->legal_moves, Lines{"d4xf6"});
  EXPECT_EQ(entry.game.line.moves.size(), 2);
}

TEST(PdnFaults, EachKindIsNamedAndHidesNoOtherGame) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1. c3-d4 (1. c3-c5) f6-e5", "2: move 1. c3-c5 in a variation"},
      {"<html 1. c3-d4", "2: \"<html"},
      {"1. c3-d4 f6-i5", "2: move 1... f6-i5: there is no square"},
      {"1. c3-d4 good f6-e5", "2: \"good\" is not a move"},
      {"1. c3-d4\n\nA fine move.\nf6-e5", "4: \"A fine move.\" is neither"},
      {"\n1. Kd4 fg5 1-0", "3: \"Kd4\" is not a move; write just its squares"},
      {"\n1. c3/d4 f6/g5 1-0", "3: move 1. c3"},
      {"1. c3-d4 f6-e5; 2. a3-b4", "2: move 2. a3-b4"},
      {"1. c3-d4; a3-b4 is better\nf6-e5 ; 2. a3-b4", "no fault"},
      {"1. c3-d4 {open\nf6-e5 *", "2: the comment that opens here with { is never closed"},
      {"1. c3-d4 (1. a3-b4\nf6-e5 2. d4xf6 *", "2: the variation that opens here"},
      {"1. c3-d4 ) f6-e5", "2: this ) closes no variation"},
      {"1. c3-d4 {a {b} } f6-e5", "cannot stand inside another"},
      {"[Round 3]\n[Site \"x\"]\n1. c3-d4", "2: \"[Round 3]\" is not a tag"},
      {"[Ply\fCount \"4\"]\n1. c3-d4", "is not a tag"},
      {"[FEN \"W:Wa2:B\"]", "2: the FEN is wrong: a2 is a light square"},
      {std::string(100'000, '('), "variations may nest at most 250 deep"},
      {"{" + std::string(kMaxCommentBytes + 1, 'a') + "}", "a comment may hold at most 1 MB"},
      {"[Site \"" + std::string(kMaxTokenBytes, 'a') + "\"]", "at most 64 KB"},
      {std::string(kMaxLineBytes + 1, 'a'), "longer than 4 MB"}};
  for (const auto& [text, expected] : cases) {
    const std::string fault = fault_before_sound_game(text);
    EXPECT_TRUE(mentions(fault, expected)) << fault << " is not " << expected;
  }
}

TEST(PdnFaults, ABrokenTagThatDecidesTheGameIsNoTitle) {
  for (const std::string tag : {"[FEN W:Wc3:Be5]", "[Variant 'gothic']", "[GameType=20]"}) {
    const auto games = read_pdn("1. a3-b4\n\n" + tag + "\n\n1. c3-d4 *\n");
    ASSERT_EQ(games.size(), 2) << tag;
    EXPECT_FALSE(games[0].fault) << tag;
    EXPECT_TRUE(mentions(games[1].fault.value().reason.english(), "is not a tag")) << tag;
  }
}

TEST(PdnFaults, TheLimitsThemselvesAreAllowed) {
  std::string nested = "1. c3-d4";
  for (int depth = 0; depth < kMaxVariationDepth; ++depth) nested += " (1. a3-b4";
  EXPECT_EQ(fault_before_sound_game(nested + std::string(kMaxVariationDepth, ')')), "no fault");
  EXPECT_EQ(fault_before_sound_game("{" + std::string(kMaxCommentBytes, 'a') + "} *"), "no fault");
  EXPECT_EQ(fault_before_sound_game("1. c3-d4 {see\n[FEN \"W:Wa1:B\"]\n} *"), "no fault");
}

TEST(PdnFaults, AFaultyGameIsWrittenBackWithAllItsWords) {
  const PdnEntry entry =
      read_pdn("Title\n[Own \"x\"]\n1. c3-d4! $3 {so} f6-f5 (oops) 2. a3:b4 0-2").front();
  EXPECT_EQ(entry.original_text,
            "% Title\n[Own \"x\"]\n\n1. c3-d4 ! $3 {so} f6-f5 (oops) 2. a3:b4 0-2\n\n");
}

TEST(PdnFaults, WhateverIsReadFromDamagedTextReadsBackTheSame) {
  const std::string sound =
      "Title\n[Event \"a \\\"b\\\"\"]\n[FEN \"B:Wc3,e3,Kg1:Bd6,f6\"]\n\n{start} 7... d6-c5! $1 "
      "(7... f6-g5 {x} (7... f6-e5)) {y} 8. c3-d4 /FEN \"W:Wa1:Bh8\"/ 9. a1-b2 % z\n1-0\n\n"
      "1. 22-18 11-15 2. 18x11 *\n";
  const std::string_view pieces = "(){}[]\"\\/*%$.-x:!? \n019ahWB";
  std::mt19937 random(1);
  int sound_games = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = sound;
    for (int damage = 0; damage <= trial % 3; ++damage) {
      text.replace(random() % text.size(), random() % 3, random() % 2,
                   pieces[random() % pieces.size()]);
    }
    for (const PdnEntry& entry : read_pdn("[Round \"1\"] *\n\n" + text)) {
      if (entry.fault) continue;
      const std::string written = pdn_text(entry.game);
      ASSERT_EQ(rewritten(written), written) << text;
      ++sound_games;
    }
  }
  EXPECT_GT(sound_games, 10'000);
}

}  // namespace
}  // namespace orloj
