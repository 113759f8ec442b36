// The search's scores, against plain minimax.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/search/parameters.hpp"
#include "engine/training/starts.hpp"
#include "tests/search/searching.hpp"

namespace orloj {
namespace {

// Every move to `depth`, and captures beyond it. Below the root a forced capture costs no depth.
Score minimax(const Engine& engine, RuleSet rules, const Position& position, Depth depth, int ply) {
  const std::vector<Move> moves = rules.legal_moves(position);
  if (moves.empty()) return loss_in(ply);
  if (depth <= 0 && !moves[0].is_capture()) return engine.evaluate(rules, position);
  const bool is_free = ply > 0 && moves.size() == 1 && moves[0].is_capture();
  Score best = -kInfinite;
  for (const Move& move : moves) {
    best = std::max(
        best, -minimax(engine, rules, position.after(move), depth - (is_free ? 0 : 1), ply + 1));
  }
  return best;
}

void switch_off_selectivity(Engine& engine, RuleSet rules) {
  for (const char* most :
       {"RfpDepth", "RazorDepth", "FutilityDepth", "LmpDepth", "ThreatExtension", "SacrificeMargin",
        "SacrificeDepth", "EndingPiece", "ConvertHaste", "ConvertHasteSlope", "ConvertProspects",
        "LevelMargin", "CorrectionMen", "CorrectionMaterial"}) {
    engine.tune(rules, most, 0);
  }
  for (const char* least :
       {"ProbcutDepth", "NullMoveDepth", "LmrDepth", "IirDepth", "SingularDepth"}) {
    engine.tune(rules, least, kNever);
  }
}

bool loses_within(RuleSet rules, const Position& position, int plies);

bool wins_within(RuleSet rules, const Position& position, int plies) {
  const std::vector<Move> moves = rules.legal_moves(position);
  return plies > 0 && std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
           return loses_within(rules, position.after(move), plies - 1);
         });
}

bool loses_within(RuleSet rules, const Position& position, int plies) {
  const std::vector<Move> moves = rules.legal_moves(position);
  return std::all_of(moves.begin(), moves.end(), [&](const Move& move) {
    return wins_within(rules, position.after(move), plies - 1);
  });
}

// A random game, stopped `plies` before its end. Nothing if it is drawn or too short.
std::optional<Game> near_its_end(RuleSet rules, int plies, Random& random) {
  Game game(rules, random_start(rules, random));
  while (!game.outcome().is_over()) {
    const std::vector<Move> moves = game.legal_moves();
    game.play(moves[random() % moves.size()]);
  }
  if (game.outcome().reason != Reason::kNoMoves || std::ssize(game.moves()) < plies) return {};
  Position position = game.positions()[game.moves().size() - plies];
  position.quiet_plies = 0;
  return Game(rules, position);
}

TEST(SearchScores, EqualMinimaxWhenNothingIsPruned) {
  for (const RuleSet rules : RuleSet::all()) {
    Engine engine(1);
    switch_off_selectivity(engine, rules);
    Random random(7);
    const Depth depth = rules.description().orthogonal_moves ? 2 : 3;
    for (int round = 0; round < 25; ++round) {
      Game game(rules, random_start(rules, random));
      game.set_draw_plies(0);
      engine.clear();
      EXPECT_EQ(engine.search(game, to_depth(depth)).lines.at(0).score,
                minimax(engine, rules, game.position(), depth, 0))
          << rules.name() << ' ' << fen_text(game.position());
    }
  }
}

TEST(SearchScores, GiveShortWinsTheirTrueDistance) {
  for (const RuleSet rules : RuleSet::all()) {
    Engine engine(1);
    Random random(11);
    for (const int plies : {1, 3, 5}) {
      for (int found = 0; found < 4;) {
        const std::optional<Game> game = near_its_end(rules, plies, random);
        if (!game || game->legal_moves().size() > 20 ||
            !wins_within(rules, game->position(), plies) ||
            wins_within(rules, game->position(), plies - 2)) {
          continue;
        }
        ++found;
        const Line line = engine.search(*game, to_depth(16)).lines.at(0);
        EXPECT_EQ(line.score, win_in(plies)) << rules.name() << ' ' << fen_text(game->position());
        EXPECT_TRUE(loses_within(rules, game->position().after(line.moves[0]), plies - 1));
        EXPECT_EQ(std::ssize(line.moves), plies);
      }
    }
  }
}

TEST(SearchScores, SeeTheLossFromTheOtherSide) {
  const Game game = game_from("czech", "W:Wh2:BKb8");
  EXPECT_EQ(Engine(1).search(game, to_depth(8)).lines.at(0).score, loss_in(2));
}

TEST(SearchScores, HaveNoLineWithoutAMove) {
  EXPECT_TRUE(Engine(1).search(game_from("czech", "B:Wa3:B"), to_depth(3)).lines.empty());
}

}  // namespace
}  // namespace orloj
