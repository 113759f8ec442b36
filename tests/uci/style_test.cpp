// Style and UCI_Opponent, and a searchmoves list of any length.
#include "tests/uci/exchange.hpp"

namespace orloj {
namespace {

// Differs between the styles.
std::string search_after(const std::string& options) {
  const std::string line =
      last_info(answers_to("setoption name UCI_Variant value gothic\n" + options + "\ngo depth 6"));
  return line.substr(0, line.find(" nps"));
}

TEST(UciStyle, AutoPressesWhenTheHostSaysHuman) {
  const std::string opponent = "setoption name UCI_Opponent value ";
  const std::string solid = search_after("");
  const std::string press = search_after("setoption name Style value Press");
  EXPECT_NE(solid, press);
  EXPECT_EQ(search_after(opponent + "GM 2800 human Jan"), press);
  EXPECT_EQ(search_after(opponent + "none none computer human"), solid);
  EXPECT_EQ(search_after(opponent + "none none human\n" + opponent + "<empty>"), solid);
  EXPECT_EQ(search_after(opponent + "none none human\nsetoption name Style value solid"), solid);
  EXPECT_TRUE(mentions(answers_to("setoption name Style value wild"), "auto, press or solid"));
}

TEST(UciStyle, PressFileChangesPressingAloneAndTakesNoOtherNetwork) {
  const std::string networks = ORLOJ_TESTS_FOLDER "/../engine/eval/networks/";
  const std::string press = "setoption name Style value press\n";
  const std::string file = "setoption name PressFile value ";
  const std::string none = file + "<none>\n";
  EXPECT_EQ(search_after(none), search_after(""));
  EXPECT_NE(search_after(press + none), search_after(press));
  EXPECT_EQ(search_after(press + none + file + "<default>"), search_after(press));
  EXPECT_EQ(search_after(press + none + file + networks + "gothic-press.net"), search_after(press));
  EXPECT_TRUE(mentions(answers_to(file + networks + "gothic.net"), "not one for pressing"));
  EXPECT_TRUE(mentions(
      answers_to("setoption name UCI_Variant value czech\n" + file + networks + "gothic-press.net"),
      "not one for pressing in czech"));
  EXPECT_TRUE(mentions(answers_to("setoption name EvalFile value " + networks + "gothic-press.net"),
                       "is a network for"));
}

TEST(SearchMoves, AHugeListIsReadOnlyWhileThereIsTime) {
  const std::string position =
      "setoption name UCI_Variant value gothic\n"
      "position fen W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6\n";
  const std::string routes = answers_to(position + "query routes").at(0).substr(8, 900'000);
  const std::string list = " searchmoves" + routes.substr(0, routes.rfind(' '));
  EXPECT_EQ(outline_of(answers_to(position + "go depth 1" + list)), "bestmove");
  const Lines hurried = answers_to(position + "go movetime 0" + list);
  EXPECT_EQ(outline_of(hurried), "error bestmove");
  EXPECT_TRUE(mentions(hurried, "the rest of searchmoves is ignored"));
}

}  // namespace
}  // namespace orloj
