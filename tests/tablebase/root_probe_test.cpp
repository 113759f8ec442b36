// Playing by the tablebases, under the plain draw rules.
#include <algorithm>

#include "protocol/notation/move_parser.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

enum class Defence { kBest, kStalling, kRandom };

Move any_top_move(const std::vector<RankedMove>& moves, std::mt19937_64& random) {
  const auto top = std::count_if(moves.begin(), moves.end(), [&](const RankedMove& each) {
    return each.rank == moves[0].rank;
  });
  return moves.at(random() % top).move;
}

Move defending_move(const std::vector<RankedMove>& moves, Defence defence,
                    std::mt19937_64& random) {
  if (defence == Defence::kBest) return any_top_move(moves, random);
  if (defence == Defence::kRandom) return moves.at(random() % moves.size()).move;
  return std::max_element(moves.begin(), moves.end(),
                          [](const auto& first, const auto& second) {
                            return first.result.dtz < second.result.dtz;
                          })
      ->move;
}

// The side to move plays by the ranking. Returns the plies that its win took.
std::size_t expect_win(const Tablebases& tablebases, Game game, Defence defence,
                       std::mt19937_64& random) {
  SCOPED_TRACE(fen_text(game.position()));
  const Colour winner = game.position().turn;
  while (!game.outcome().is_over()) {
    const std::vector<RankedMove> moves = tablebases.rank_moves(game);
    game.play(game.position().turn == winner ? any_top_move(moves, random)
                                             : defending_move(moves, defence, random));
    const auto repeats = [&](const Position& earlier) { return earlier.repeats(game.position()); };
    EXPECT_EQ(std::count_if(game.positions().begin(), game.positions().end(), repeats), 1);
  }
  EXPECT_EQ(game.outcome().reason, Reason::kNoMoves);
  EXPECT_EQ(game.position().turn, opponent(winner));
  return game.moves().size();
}

TEST(RootProbe, WinsTheLongestEndgamesAgainstEveryDefence) {
  std::mt19937_64 random(6);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (const MaterialCounts& counts : tablebase_statistics(small_tablebases(rules)).materials) {
      const Game game = plain_game(rules, counts.summary.dtm.position());
      EXPECT_EQ(expect_win(tablebases, game, Defence::kBest, random), counts.summary.dtm.plies);
      expect_win(tablebases, game, Defence::kStalling, random);
      expect_win(tablebases, game, Defence::kRandom, random);
    }
  }
}

TEST(RootProbe, WinsWithNoPlyToSpareAndAdmitsWhenOneIsLacking) {
  std::mt19937_64 random(7);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (const MaterialCounts& counts : tablebase_statistics(small_tablebases(rules)).materials) {
      const LongestWin& longest = counts.summary.dtz;
      if (longest.plies == 1) continue;
      Position position = longest.position();
      position.quiet_plies = kDefaultDrawPlies - static_cast<int>(longest.plies);
      expect_win(tablebases, plain_game(rules, position), Defence::kBest, random);
      expect_win(tablebases, plain_game(rules, position), Defence::kStalling, random);

      ++position.quiet_plies;
      Game game = plain_game(rules, position);
      const RankedMove best = tablebases.rank_moves(game).at(0);
      EXPECT_EQ(best.result.wdl, Wdl::kWin);
      EXPECT_EQ(best.outcome, Wdl::kDraw);
      EXPECT_EQ(best.mate_plies, std::nullopt);
      while (!game.outcome().is_over()) game.play(tablebases.rank_moves(game).at(0).move);
      EXPECT_EQ(game.outcome().result, Result::kDraw) << fen_text(position);

      Game unlimited(rules, position);
      unlimited.set_draw_plies(0);
      EXPECT_EQ(tablebases.rank_moves(unlimited).at(0).mate_plies,
                tablebases.probe_distances(position)->dtm);
    }
  }
}

TEST(RootProbe, HoldsADrawAndResistsLongestWhenLost) {
  std::mt19937_64 random(8);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (int trial = 0; trial < 300; ++trial) {
      const Game game = plain_game(rules, random_endgame(rules, tablebases.max_pieces(), random));
      const std::vector<RankedMove> moves = tablebases.rank_moves(game);
      ASSERT_EQ(moves.size(), game.legal_moves().size());
      const ProbeResult result = tablebases.probe_distances(game.position()).value();
      for (const RankedMove& ranked : moves) {
        if (ranked.rank != moves[0].rank) break;
        ASSERT_EQ(ranked.outcome, result.wdl) << fen_text(game.position());
        ASSERT_EQ(ranked.result.dtm, result.dtm) << fen_text(game.position());
      }
    }
  }
}

TEST(RootProbe, AThirdRepetitionIsADrawForBothSides) {
  const RuleSet rules = parse_rule_set("gothic");
  const Tablebases tablebases(small_tablebases(rules).folder, rules);
  Game game(rules, parse_fen(rules, "W:WKa1,Kc1:Bh7"));
  play_moves(game, "a1-b1 h7-g7 b1-a1 g7-h7 a1-b1 h7-g7 b1-a1");
  const RankedMove escape = tablebases.rank_moves(game).at(0);
  EXPECT_EQ(escape.move, parse_move(rules, game.position(), "g7-h7").move);
  EXPECT_EQ(escape.result.wdl, Wdl::kLoss);
  EXPECT_EQ(escape.outcome, Wdl::kDraw);

  const Move careless = game.moves().back();
  game.undo();
  for (const RankedMove& ranked : tablebases.rank_moves(game)) {
    EXPECT_EQ(ranked.is_spoiled(), ranked.move == careless);
  }
  EXPECT_EQ(tablebases.rank_moves(game).at(0).outcome, Wdl::kWin);
}

}  // namespace
}  // namespace orloj
