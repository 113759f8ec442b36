// Pressing, converting a lead, keeping pieces in a drawn ending, and the way forward in analysis.
#include "engine/search/style.hpp"

#include <gtest/gtest.h>

#include "tests/search/searching.hpp"

namespace orloj {
namespace {

const RuleSet kGothic = RuleSet::named("gothic").value();

bool makes_progress(const Game& game, const Move& move) {
  return game.position().after(move).quiet_plies == 0;
}

// White steps to and fro for as long as it may, and otherwise plays its first legal move.
Game game_against_shuffling(Engine& engine, const Limits& limits) {
  Game game(kGothic);
  while (!game.outcome().is_over()) {
    const std::vector<Move> moves = game.legal_moves();
    const auto waiting =
        std::ranges::find_if(moves, [&](const Move& move) { return !makes_progress(game, move); });
    game.play(waiting == moves.end() ? moves[0] : *waiting);
    if (!game.outcome().is_over()) game.play(engine.search(game, limits).lines.at(0).moves[0]);
  }
  return game;
}

TEST(Style, PressingBeatsAPlayerWhoOnlyWaits) {
  Engine engine(1);
  engine.settings().opponent_is_human = true;
  const Game game = game_against_shuffling(engine, to_nodes(30'000));
  EXPECT_EQ(game.outcome().result, Result::kBlackWins);
}

TEST(Style, EveryLevelAdvancesOnAPlayerWhoWaits) {
  for (int level = 1; level < kFullStrength; ++level) {
    Engine engine(1);
    engine.settings().opponent_is_human = true;
    engine.settings().level = level;
    const Game game = game_against_shuffling(engine, to_nodes(5000));
    EXPECT_GT(game.moves().size(), 40U) << level;
    // Its errors differ in each game. Now and then it jams its own men, and takes a draw.
    const Bitboard advanced = game.position().pieces(Colour::kBlack) & kAllSquares >> 24;
    EXPECT_TRUE(count(game.position().occupied()) < 32 || count(advanced) >= 4) << level;
  }
}

TEST(Style, AutoPressesOnlyAgainstAPersonAndNeverInAnalysis) {
  const auto nodes = [](Style style, bool is_human, bool analysis) {
    Engine engine(1);
    engine.settings().style = style;
    engine.settings().opponent_is_human = is_human;
    Limits limits = to_depth(7);
    limits.analysis = analysis;
    return engine.search(Game(kGothic), limits).nodes;
  };
  for (const bool analysis : {false, true}) {
    const auto solid = nodes(Style::kSolid, true, analysis);
    const auto press = nodes(Style::kPress, false, analysis);
    EXPECT_NE(solid, press);
    EXPECT_EQ(nodes(Style::kAuto, false, analysis), solid);
    EXPECT_EQ(nodes(Style::kAuto, true, analysis), analysis ? solid : press);
  }
}

TEST(Style, PressingTakesADrawOnlyWhenItStandsWorse) {
  const auto repeats = [](std::string_view fen, const std::string& round) {
    const Game game = game_from("gothic", fen, round + round.substr(0, 15));
    Engine engine(1);
    engine.settings().style = Style::kPress;
    Game after = game;
    const Line line = engine.search(game, to_depth(8)).lines.at(0);
    after.play(line.moves[0]);
    if (after.outcome().is_over()) {
      EXPECT_EQ(line.score, 0);
    }
    return after.outcome().reason == Reason::kRepetition;
  };
  EXPECT_FALSE(repeats("W:Wb1,d1,f1,g1:Bb8,d8,f8,g8", "b1a1 b8a8 a1b1 a8b8 "));
  EXPECT_TRUE(repeats("W:Wb1,c1,d1,e1,f1,g1,h1:Bb8,d8", "b1a1 b8a8 a1b1 a8b8 "));
}

TEST(Style, PressingWantsItsPiecesOnTheBoardAndFarForward) {
  const Game game(kGothic);
  const Limits limits;
  const Parameters parameters = parameters_for(kGothic.description());
  Settings settings;
  settings.style = Style::kPress;
  const SearchRequest request{game, limits, settings, parameters, nullptr, nullptr, 0};
  const StyleBias bias(request);
  const auto of = [&](std::string_view fen) {
    return bias.of_pieces(game_from("gothic", fen).position());
  };
  EXPECT_GT(of("W:Wa1,b1:Bg8,h8"), of("W:Wa1:Bh8"));
  EXPECT_GT(of("W:Wc4:Bh8"), of("W:Wc2:Bh8"));
}

TEST(Style, ProspectsBelongToTheSideThatPressesWhoeverIsToMove) {
  const Game game(kGothic);
  const Limits limits;
  const Parameters parameters = parameters_for(kGothic.description());
  const Engine engine(1);
  const auto prospects_of = [&](Style style, const Position& position) {
    const Settings settings{.style = style};
    const SearchRequest request{game,    limits,  settings, parameters,
                                nullptr, nullptr, 0,        engine.press_network(kGothic)};
    const StyleBias bias(request);
    Evaluator prospects;
    prospects.use(bias.press_network());
    return bias.of_prospects(position, prospects);
  };
  const Position ahead =
      game_from("gothic", "W:Wb4,c4,d4,e4,f4,g4,c3,d3,e3:Bb8,c8,d8,e8,f8,g8,d7,e7").position();
  EXPECT_GT(prospects_of(Style::kPress, ahead), 10);
  EXPECT_EQ(prospects_of(Style::kPress, ahead.after_pass()), -prospects_of(Style::kPress, ahead));
  EXPECT_EQ(prospects_of(Style::kSolid, ahead), 0);
}

TEST(Style, ProspectsGuideTheConversionOfASmallLeadInPlay) {
  const Parameters parameters = parameters_for(kGothic.description());
  const Engine engine(1);
  const auto guides = [&](const std::string& white, const Limits& limits = {}) {
    const Game game = game_from("gothic", "W:W" + white + ":Bb8,c8,d8,e8,f8");
    const Settings settings{.style = Style::kSolid};
    const SearchRequest request{game,    limits,  settings, parameters,
                                nullptr, nullptr, 0,        engine.press_network(kGothic)};
    return StyleBias(request).press_network() != nullptr;
  };
  EXPECT_FALSE(guides("b1,c1,d1,e1,f1"));
  EXPECT_TRUE(guides("b1,c1,d1,e1,f1,g1"));
  EXPECT_TRUE(guides("b1,c1,d1,e1,f1,g1,h1"));
  EXPECT_FALSE(guides("a1,b1,c1,d1,e1,f1,g1,h1"));
  Limits analysis;
  analysis.analysis = true;
  EXPECT_FALSE(guides("b1,c1,d1,e1,f1,g1", analysis));
}

TEST(Style, PressingGivesWayToDefenceInABadPosition) {
  const auto nodes = [](Style style, std::string_view fen) {
    Engine engine(1);
    engine.settings().style = style;
    return engine.search(game_from("gothic", fen), to_depth(6)).nodes;
  };
  const std::string pieces = ":Wb1,c1,d1,e1,f1:Ba8,b8,c8,d8,e8,f8,g8,h8";
  EXPECT_EQ(nodes(Style::kPress, "W" + pieces), nodes(Style::kSolid, "W" + pieces));
  EXPECT_NE(nodes(Style::kPress, "B" + pieces), nodes(Style::kSolid, "B" + pieces));
}

TEST(Style, AHandicapPressesOnWhereFullStrengthDefends) {
  const Game game = game_from("gothic", "W:Wa1,b1,c1,d1,e1,f1,g1:Ba8,b8,c8,d8,e8,f8,g8,h8");
  const Limits limits;
  const Parameters parameters = parameters_for(kGothic.description());
  const auto draw_at = [&](int level) {
    const Settings settings{.level = level, .style = Style::kPress};
    const SearchRequest request{game, limits, settings, parameters, nullptr, nullptr, 0};
    return StyleBias(request).of_draw(game.position());
  };
  EXPECT_EQ(draw_at(kFullStrength), 0);
  EXPECT_LT(draw_at(8), -100);
}

TEST(Style, DoesNotShowInTheScore) {
  // Both sides have come far, which is what a pressing side's bias counts.
  const Game game = game_from("gothic", "W:Wa3,b3,c3,d3,e3,f3,g3,h3:Ba6,b6,c6,d6,e6,f6,g6,h6");
  Engine engine(1);
  engine.settings().style = Style::kPress;
  const Line line = engine.search(game, to_depth(1)).lines.at(0);
  const Position next = game.position().after(line.moves[0]);
  ASSERT_FALSE(kGothic.can_capture(next) || kGothic.can_capture(next.after_pass()));
  EXPECT_NEAR(line.score, -engine.evaluate(kGothic, next), 1);
}

TEST(Style, ContemptShowsNeitherInTheScoreNorInALaterSearch) {
  const Game game = game_from("gothic", "W:WKc1:BKh8");
  Engine engine(1);
  engine.settings().style = Style::kPress;
  EXPECT_EQ(engine.search(game, to_nodes(300'000)).lines.at(0).score, 0);
  engine.settings().style = Style::kSolid;
  engine.settings().contempt = kMaxContempt;
  engine.search(game, to_nodes(300'000));
  engine.settings().contempt = 0;
  EXPECT_EQ(engine.search(game, to_depth(4)).lines.at(0).score, 0);
}

TEST(Style, PressingShowsEachLineWithItsOwnScore) {
  const Game game = game_from("gothic", "W:Wa3,b3,c3,d3,e3,f3,g3,h3:Ba7,b7,c7,d7,e7,f7,g7,h7");
  Engine engine(1);
  engine.settings().style = Style::kPress;
  engine.settings().multi_pv = 50;
  const SearchReport report = engine.search(game, to_depth(1));
  EXPECT_FALSE(std::ranges::is_sorted(report.lines, std::greater(), &Line::score));
  for (const Line& line : report.lines) {
    const Score evaluation = -engine.evaluate(kGothic, game.position().after(line.moves[0]));
    EXPECT_NEAR(line.score, evaluation, 3);
  }
}

TEST(Style, ALeadIsConvertedBriskly) {
  Game game = game_from("gothic", "W:Wa1,b1,c1,d1,e1,f1,g1,h1,c2,d2,e2,f2:Bb8,c8,d8,e8,f8,g8,d7");
  Engine engine(1);
  while (!game.outcome().is_over()) {
    game.play(engine.search(game, to_nodes(10'000)).lines.at(0).moves[0]);
  }
  EXPECT_EQ(game.outcome().result, Result::kWhiteWins);
  EXPECT_LT(game.moves().size(), 200U);
}

TEST(Style, NothingIsGivenAwayInADrawnEnding) {
  const auto white_lead = [](const Position& position) {
    return count(position.pieces(Colour::kWhite)) - count(position.pieces(Colour::kBlack));
  };
  for (const Style style : {Style::kSolid, Style::kPress}) {
    for (const char* fen : {"W:WKc1,Ke1,Kg1:BKh8", "W:WKc1,Ke1:BKh8", "W:WKa3,Kc1:BKh2,Kb8"}) {
      Game game = game_from("czech-federation", fen);
      Engine engine(1);
      engine.settings().style = style;
      while (!game.outcome().is_over()) {
        game.play(engine.search(game, to_nodes(15'000)).lines.at(0).moves[0]);
      }
      EXPECT_EQ(white_lead(game.position()), white_lead(game.positions()[0])) << fen;
    }
  }
}

TEST(Progress, IsTheBestAdvanceBesideAWaitingBestMove) {
  // Each man that comes forward is taken.
  const Game game = game_from("gothic", "W:Wa3,h3:Ba5,b5,c5,f5,g5,h5,a6,b6,c6,f6,g6,h6");
  for (const int multi_pv : {1, 2, 50}) {
    Engine engine(1);
    engine.settings().multi_pv = multi_pv;
    Limits limits = to_depth(4);
    limits.analysis = limits.finds_progress = true;
    const SearchReport report = engine.search(game, limits);
    ASSERT_FALSE(makes_progress(game, report.lines[0].moves[0]));
    ASSERT_TRUE(report.progress);
    EXPECT_TRUE(makes_progress(game, report.progress->moves[0]));
    EXPECT_LT(report.progress->score, report.lines[0].score);
  }
}

TEST(Progress, SurvivesADepthThatIsCutShort) {
  const Game game = game_from("gothic", "W:Wa1,c1,a2,c2,d2,h3,h4:Ba3,a4,b4,a5,h6,a8,f8,h8");
  Engine engine(1);
  engine.settings().multi_pv = 3;
  int waiting = 0;
  for (int nodes = 1000; nodes < 20'000; nodes += 100) {
    Limits limits = to_nodes(nodes);
    limits.analysis = limits.finds_progress = true;
    engine.clear();
    const SearchReport report = engine.search(game, limits);
    const bool waits = !makes_progress(game, report.lines[0].moves[0]);
    EXPECT_EQ(report.progress.has_value(), waits) << nodes;
    waiting += static_cast<int>(waits);
  }
  EXPECT_GT(waiting, 0);
}

TEST(Progress, IsAbsentWhereTheBestMoveAdvancesOrNoneCan) {
  Limits limits = to_depth(4);
  limits.finds_progress = true;
  EXPECT_FALSE(Engine(1).search(Game(), limits).progress);
  EXPECT_FALSE(Engine(1).search(game_from("czech", "W:WKc1:BKh8"), limits).progress);
}

}  // namespace
}  // namespace orloj
