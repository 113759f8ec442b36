// The search against the tablebases: `go mate` without them, and a game past its draw with them.
#include "engine/engine.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

std::vector<Line> mate_lines(const Game& game, int moves, int multi_pv = 1) {
  Engine engine(1);
  engine.settings().multi_pv = multi_pv;
  Limits limits;
  limits.mate = moves;
  return engine.search(game, limits).lines;
}

Game game_at(std::string_view variant, std::string_view fen) {
  const RuleSet rules = RuleSet::named(variant).value();
  return {rules, parse_fen(rules, fen)};
}

bool wins_within(const Line& line, int moves) {
  return line.score >= kLeastWin && mate_moves(line.score) <= moves;
}

TEST(GoMate, FindsEveryMoveThatTheTablebasesSayWinsInTime) {
  constexpr int kMostMoves = 5;
  for (const RuleSet rules : RuleSet::all()) {
    const TablebaseJob& job = small_tablebases(rules);
    const Tablebases tablebases(job.folder, rules);
    std::mt19937_64 random(12);
    for (int found = 0; found < 150;) {
      const Game game(rules, random_endgame(rules, tablebases.max_pieces(), random));
      const std::vector<RankedMove> ranked = tablebases.rank_moves(game);
      if (ranked.empty() || ranked[0].outcome != Wdl::kWin) continue;
      const int moves = (ranked[0].result.dtm.value() + 1) / 2;
      if (moves < 2 || moves > kMostMoves) continue;
      ++found;
      SCOPED_TRACE(fen_text(game.position()));
      EXPECT_EQ(mate_moves(mate_lines(game, moves).at(0).score), moves);
      EXPECT_FALSE(wins_within(mate_lines(game, moves - 1).at(0), moves - 1));
      const auto in_time = std::ranges::count_if(ranked, [&](const RankedMove& move) {
        return move.outcome == Wdl::kWin && move.result.dtm < 2 * kMostMoves;
      });
      EXPECT_EQ(
          std::ranges::count_if(mate_lines(game, kMostMoves, kMaxMultiPv),
                                [](const Line& line) { return wins_within(line, kMostMoves); }),
          in_time);
    }
  }
}

TEST(GoMate, FindsWinsByZugzwang) {
  for (const char* fen : {"B:Wd1:BKb1,a5,e5", "B:Wh3:BKh5,c4,Kb8"}) {
    EXPECT_TRUE(wins_within(mate_lines(game_at("gothic", fen), 4).at(0), 4)) << fen;
  }
}

TEST(GoMate, GivesAsManyWinsAsMultiPvAsksFor) {
  const auto lines = mate_lines(game_at("czech-federation", "W:WKc1,Ke1,Kg1,Kh2:BKa1"), 6, 12);
  ASSERT_EQ(lines.size(), 12U);
  for (const Line& line : lines) EXPECT_TRUE(wins_within(line, 6));
}

TEST(GoMate, KeepsToTheNoProgressLimit) {
  EXPECT_FALSE(wins_within(mate_lines(game_at("gothic", "B:WKa1:BKd4,Ke5,Kf6:H78"), 4).at(0), 4));
}

TEST(SearchWithTablebases, IgnoresALimitThatTheGameHasPassed) {
  const Game game = game_at("czech", "W:WKa1,Kc1,Ke1:Bh6:H81");
  Limits limits;
  limits.depth = 8;
  Engine engine(1);
  EXPECT_EQ(engine.search(game, limits).lines.at(0).score, win_in(3));
  engine.use_tablebases(
      std::make_shared<Tablebases>(small_tablebases(game.rules()).folder, game.rules()));
  const Line line = engine.search(game, limits).lines.at(0);
  EXPECT_TRUE(line.from_tables);
  EXPECT_EQ(line.score, win_in(3));
}

}  // namespace
}  // namespace orloj
