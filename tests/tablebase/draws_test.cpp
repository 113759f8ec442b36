// Outcomes under the draws by counting, against the naive solver. A short limit makes cursed wins
// common among few pieces.
#include "engine/engine.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "tests/tablebase/naive/naive_solver.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

constexpr int kShortLimit = 5;
const RuleSet kFederation = parse_rule_set("czech-federation");

const TablebaseJob& short_limit_tablebases(RuleSet rules, Distances distances) {
  static std::array<ScratchFolder, 3> folders;
  static std::map<std::pair<std::size_t, Distances>, BuildJob> built;
  const auto [job, is_new] =
      built.try_emplace({rules.index(), distances},
                        BuildJob{{folders.at(static_cast<std::size_t>(distances)).path(), rules,
                                  rules.description().mirror_symmetric() ? 3 : 4, 2},
                                 distances,
                                 {},
                                 kShortLimit});
  if (is_new) build_tablebases(job->second);
  return job->second;
}

Game game_under(int limit, RuleSet rules, Position position, int quiet_plies = 0) {
  position.quiet_plies = quiet_plies;
  Game game(rules, position);
  game.set_draw_plies(limit);
  return game;
}

TEST(CursedWins, AreThoseThatTheNaiveSolverCannotWin) {
  std::mt19937_64 random(1);
  for (const RuleSet rules : {kFederation, parse_rule_set("gothic")}) {
    const TablebaseJob& job = short_limit_tablebases(rules, Distances::kNone);
    const Tablebases tablebases(job.folder, rules);
    const Tablebases unlimited(small_tablebases(rules).folder, rules);
    NaiveSolver naive(rules, {kShortLimit});
    int spoiled = 0;
    for (int trial = 0; trial < 5000; ++trial) {
      const Position position = random_endgame(rules, job.pieces, random);
      const LimitedWdl stored = tablebases.probe_limited(position, kShortLimit).value();
      ASSERT_EQ(with_limit(stored), naive.outcome(position)) << fen_text(position);
      ASSERT_EQ(without_limit(stored), unlimited.probe_wdl(position)) << fen_text(position);
      ASSERT_FALSE(is_likely(stored));
      spoiled += static_cast<int>(with_limit(stored) != without_limit(stored));
    }
    EXPECT_GT(spoiled, 50);
    EXPECT_TRUE(verify_tablebases(job, {}, 200).faults.empty());
  }
}

TEST(CursedWins, AnOutcomeAtAnyCountIsExactWithDtzAndNeverWrongWithout) {
  std::mt19937_64 random(2);
  NaiveSolver naive(kFederation, {kShortLimit});
  for (const Distances distances : {Distances::kProgress, Distances::kNone}) {
    const Tablebases tablebases(short_limit_tablebases(kFederation, distances).folder, kFederation);
    for (int trial = 0; trial < 2000; ++trial) {
      const Game game = game_under(kShortLimit, kFederation, random_endgame(kFederation, 4, random),
                                   trial % kShortLimit);
      if (game.outcome().is_over()) continue;
      const auto outcome = tablebases.outcome_of(game, tablebases.rank_moves(game));
      if (!outcome && distances == Distances::kNone && trial % kShortLimit != 0) continue;
      ASSERT_EQ(outcome, naive.outcome(game.position())) << fen_text(game.position());
    }
  }
}

// Some of these must go a longer way to their first progress, as the shortest leads to a cursed
// win.
TEST(CursedWins, WithDtzDepthOneBringsEveryTrueWinHome) {
  const TablebaseJob& job = short_limit_tablebases(kFederation, Distances::kProgress);
  const auto tablebases = std::make_shared<const Tablebases>(job.folder, kFederation);
  Engine engine(1);
  engine.use_tablebases(tablebases);
  Limits limits;
  limits.depth = 1;
  limits.clock = Clock{std::chrono::hours(1), {}, {}};
  std::mt19937_64 random(3);
  for (int detours = 0, others = 0; detours < 20;) {
    const Position position = random_endgame(kFederation, job.pieces, random);
    const LimitedResult result = tablebases->probe_distances(position, kShortLimit).value();
    if (result.limited != LimitedWdl::kWin) continue;
    if (result.limited_dtz != result.dtz) {
      ++detours;
    } else if (++others > 100) {
      continue;
    }
    Game game = game_under(kShortLimit, kFederation, position);
    while (!game.outcome().is_over()) game.play(engine.search(game, limits).lines.at(0).moves[0]);
    ASSERT_EQ(game.outcome().reason, Reason::kNoMoves) << fen_text(position);
    ASSERT_NE(game.position().turn, position.turn) << fen_text(position);
  }
}

TEST(CursedWins, TheSearchScoresNoneAsAWin) {
  const TablebaseJob& job = short_limit_tablebases(kFederation, Distances::kNone);
  const auto tablebases = std::make_shared<const Tablebases>(job.folder, kFederation);
  Engine engine(1);
  engine.use_tablebases(tablebases);
  Limits limits;
  limits.depth = 2;
  NaiveSolver naive(kFederation, {kShortLimit});
  std::mt19937_64 random(4);
  for (int found = 0; found < 50;) {
    const Position position = random_endgame(kFederation, job.pieces, random);
    const LimitedWdl stored = tablebases->probe_limited(position, kShortLimit).value();
    if (stored < LimitedWdl::kCursedWin) continue;
    found += static_cast<int>(stored == LimitedWdl::kCursedWin);
    const Line line =
        engine.search(game_under(kShortLimit, kFederation, position), limits).lines.at(0);
    ASSERT_EQ(line.is_spoiled, stored == LimitedWdl::kCursedWin) << fen_text(position);
    ASSERT_TRUE(line.is_spoiled ? line.score == 0 : line.score >= kUncertainWin)
        << fen_text(position);
    if (!is_decided(line.score)) continue;
    ASSERT_EQ(naive.outcome(position.after(line.moves[0])), Wdl::kLoss) << fen_text(position);
  }
}

TEST(CursedWins, OneThatIsUncertainKeepsItsScoreInEveryStyle) {
  const RuleSet gothic = parse_rule_set("gothic");
  const Game game = game_under(20, gothic, parse_fen(gothic, "W:WKh2,Ke7:Bd6,g2"));
  Limits limits;
  limits.depth = 2;
  for (const Style style : {Style::kSolid, Style::kPress}) {
    Engine engine(1);
    engine.settings().style = style;
    engine.use_tablebases(
        std::make_shared<const Tablebases>(small_tablebases(gothic).folder, gothic));
    EXPECT_EQ(engine.search(game, limits).lines.at(0).score, kUncertainWin);
  }
}

TEST(CursedWins, WithATablebaseMissingAnOutcomeIsRightOrUnknown) {
  std::mt19937_64 random(6);
  NaiveSolver naive(kFederation, {kShortLimit});
  for (const Distances distances : {Distances::kProgress, Distances::kNone}) {
    const ScratchFolder scratch;
    copy(short_limit_tablebases(kFederation, distances).folder, scratch.path());
    remove(scratch.path() / "czech-federation-0m2k-0m1k.wdl");
    const Tablebases tablebases(scratch.path(), kFederation);
    int known = 0;
    for (int trial = 0; trial < 4000; ++trial) {
      const Material material = trial % 2 == 0 ? Material{0, 3, 0, 1} : Material{1, 1, 0, 1};
      const Game game =
          game_under(kShortLimit, kFederation, random_position(kFederation, material, random),
                     trial % kShortLimit);
      const auto outcome = tablebases.outcome_of(game, tablebases.rank_moves(game));
      if (!outcome) continue;
      ++known;
      ASSERT_EQ(outcome, naive.outcome(game.position())) << fen_text(game.position());
    }
    EXPECT_GT(known, 1000);
  }
}

TEST(CursedWins, VerificationAcceptsThem) {
  EXPECT_TRUE(
      verify_tablebases(short_limit_tablebases(kFederation, Distances::kProgress)).faults.empty());
}

TEST(CursedWins, Version1SaysThatAWinIsLikelyUnlessNoWaitReachesTheLimit) {
  const Tablebases tablebases(ORLOJ_TESTS_FOLDER "/released/fixtures/tables", RuleSet());
  const Position position = parse_fen(RuleSet(), "W:WKe1,Kg1:BKa7");
  EXPECT_EQ(tablebases.probe_limited(position, 7), LimitedWdl::kLikelyWin);
  for (const int limit : {0, 8, 30, 80}) {
    EXPECT_EQ(tablebases.probe_limited(position, limit), LimitedWdl::kWin);
  }
}

TEST(FewPieces, OutcomesAreExactAtEveryCount) {
  const Tablebases tablebases(small_tablebases(kFederation).folder, kFederation);
  NaiveSolver naive(kFederation, kFederation.description().own_draws);
  std::mt19937_64 random(5);
  for (const Material material : {Material{0, 1, 0, 1}, {0, 2, 0, 1}, {1, 1, 0, 1}, {0, 3, 0, 1}}) {
    int spoiled = 0;
    for (int trial = 0; trial < 1500; ++trial) {
      Position position = random_position(kFederation, material, random);
      if (tablebases.probe_wdl(position) == Wdl::kDraw) continue;
      position.quiet_plies = trial % (material.pieces() == 4 ? 30 : 10);
      const Game game(kFederation, position);
      if (game.outcome().is_over()) continue;
      const Wdl right = naive.outcome(position, game.few_pieces().plies());
      ASSERT_EQ(tablebases.rank_moves(game).at(0).outcome, right) << fen_text(position);
      ASSERT_TRUE(right != Wdl::kDraw || position.quiet_plies > 0) << fen_text(position);
      spoiled += static_cast<int>(right == Wdl::kDraw);
    }
    EXPECT_GT(spoiled, 0) << material.name();
  }
}

}  // namespace
}  // namespace orloj
