#include "protocol/notation/fen.hpp"

#include <gtest/gtest.h>

#include "protocol/notation/names.hpp"
#include "tests/notation/refusal.hpp"
#include "tests/support/random_play.hpp"

namespace orloj {
namespace {

std::string rewritten(std::string_view fen) { return fen_text(parse_fen(RuleSet(), fen)); }

TEST(Fen, SurvivesARoundTrip) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Position& position : sample_positions(rules, 1000)) {
      ASSERT_EQ(parse_fen(rules, fen_text(position)), position) << fen_text(position);
    }
  }
}

TEST(Fen, IsReadAsPeopleWriteIt) {
  for (const char* fen :
       {"W:Wa1,Kc3:Bb8,Kd8", "W:BKd8,b8:WKc3,a1", "w:wa1,kc3:bb8,kd8", "W:WA1,KC3:BB8,KD8",
        " W : W a1 , K c3 : B b8, Kd8 ", "\"W:Wa1,Kc3:Bb8,Kd8.\"", "'W:Wa1,Kc3:Bb8,Kd8'.",
        "\u201EW:Wa1,Kc3:Bb8,Kd8\u201C", "W:W29,K22:B1,K2", "W:Wa1,Kc3:Bb8,Kd8:H0:F7",
        "W:Wa1 Kc3,:Bb8,Kd8:", "[FEN \"W:Wa1,Kc3:Bb8,Kd8\"]"}) {
    EXPECT_EQ(rewritten(fen), "W:Wa1,Kc3:Bb8,Kd8") << fen;
  }
}

TEST(Fen, TakesRangesAnEmptySideAndACount) {
  EXPECT_EQ(parse_fen(RuleSet(), "W:W21-32:B1-12"), RuleSet().start());
  EXPECT_EQ(rewritten("B:WK4-5:B"), "B:WKa7,Kh8:B");
  EXPECT_EQ(rewritten("B:Wa3:B:F7:h12"), "B:Wa3:B:H12");
}

TEST(Fen, ARefusalNamesTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"W:Wa1,a1:Bb8", "a1 is used twice"},
      {"W:Wc3:BKc3", "c3 is used twice"},
      {"W:Wb1:Bb8", "b1 is a light square"},
      {"W:Wd8:Bb8", "White's man on d8 is on its far rank"},
      {"W:Wa3:Bc1", "Black's man on c1 is on its far rank"},
      {"W:W20-32:B1", "White has 13 pieces, more than the 12"},
      {"W:Wa9:Bb8", "no square \"a9\""},
      {"W:Wi1:Bb8", "no square \"i1\""},
      {"W:W33:B1", "no square \"33\""},
      {"W:W0:B1", "no square \"0\""},
      {"W:W99999999999999999999:B1", "no square"},
      {"W:W32-21:B1", "a range runs from a lower"},
      {"W:Wa1-g1:Bb8", "a range runs from a lower"},
      {"W:Wa1:b8,d8", "numbers and letters are mixed"},
      {"W:Wa1,K:Bb8", "a square is missing"},
      {"W:Wa1,?:Bb8", "\"?\" is not a square"},
      {"W:Wa1", "Black's pieces are missing"},
      {"W:Wa1:Wc1:Bb8", "more than one W field"},
      {"W:Wa1:Bb8:H-1", "the no-progress count H must be"},
      {"W:Wa1:Bb8:X1", "must start with W, B, H or F"},
      {"", "is not a FEN"},
      {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "is not a FEN"},
  };
  for (const auto& bad : cases) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, bad.second,
                        refusal_of([&] { rewritten(bad.first); }));
  }
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "have no numbers",
                      refusal_of([] { parse_fen(parse_rule_set("gothic"), "W:W21:B1"); }));
}

}  // namespace
}  // namespace orloj
