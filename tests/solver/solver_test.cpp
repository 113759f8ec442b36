// The solver against tablebases that it does not have.
#include <fstream>

#include "tests/solver/king_endings.hpp"
#include "tests/solver/solving.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {
namespace {

TEST(Solver, EndingsWithKingsAreNeverProvedWrongly) {
  for (const RuleSet rules : {RuleSet(), kSolvedRules}) {
    Engine engine = engine_with_pieces(3, rules);
    engine.settings().threads = rules == kSolvedRules ? 2 : 1;
    const KingEndings found =
        solve_king_endings(engine, Tablebases(folder_of_pieces(rules, 4), rules), 60, 20'000, 1);
    EXPECT_EQ(found.wrong, std::vector<std::string>());
    EXPECT_GT(found.wins, 0) << rules.name();
    EXPECT_GT(found.draws, 10) << rules.name();
  }
}

TEST(Solver, ProvesGothicEndingsInWhichMenCanWait) {
  const RuleSet gothic = parse_rule_set("gothic");
  Engine engine = engine_with_pieces(2, gothic);
  const Tablebases truth(folder_of_pieces(gothic, 3), gothic);
  for (const char* fen : {"W:WKd4,Ke4:Ba8", "B:WKd4,Ke4:Bd7", "W:WKd5,e5:Bd8"}) {
    const Game game(gothic, parse_fen(gothic, fen));
    const Solution solution =
        Solver(engine, gothic, 16).solve(game, {.nodes = 1'000'000, .wants_proof = true});
    EXPECT_EQ(solution.value, truth.probe_wdl(game.position())) << fen;
    EXPECT_FALSE(check_proof(solution.proof.value(), engine.tablebases().get()).flaw) << fen;
  }
}

TEST(Solver, NeedsNoTablebases) {
  Engine engine(1);
  const Solution solution =
      Solver(engine, kSolvedRules, 1).solve(ending("W:WKa1:BKh2"), {.wants_proof = true});
  EXPECT_EQ(solution.value, Wdl::kDraw);
  EXPECT_FALSE(check_proof(solution.proof.value(), nullptr).flaw);
}

TEST(Solver, AtALimitItClaimsOnlyWhatItHasProved) {
  Engine engine = engine_with_pieces(3);
  const auto solve = [&](std::uint64_t nodes) {
    return Solver(engine, kSolvedRules, 8)
        .solve(ending(kDrawnEnding), {.nodes = nodes, .wants_proof = true});
  };
  EXPECT_EQ(solve(1).claims, Claims{});
  const Solution partial = solve(20'000);
  EXPECT_EQ(partial.claims, (Claims{Claim::kDoesNotLose, Claim::kNothing}));
  EXPECT_EQ(partial.value, std::nullopt);
  EXPECT_FALSE(check_proof(partial.proof.value(), engine.tablebases().get()).flaw);
}

TEST(Solver, AWinIsAnOutcomeOnlyIfItComesInTime) {
  Engine engine = engine_with_pieces(3);
  Solver solver(engine, kSolvedRules, 8);
  EXPECT_EQ(solver.solve(ending("W:Wa1,c3,e3,g3:Bf8")).outcome, Wdl::kWin);
  const Solution late = solver.solve(ending(std::string(kWonEnding) + ":H28"));
  EXPECT_EQ(late.value, Wdl::kLoss);
  EXPECT_EQ(late.outcome, std::nullopt);
}

TEST(Solver, EveryMoveHasTheValueThatTheTablebasesGiveIt) {
  Engine engine = engine_with_pieces(3);
  const Tablebases truth(folder_of_pieces(kSolvedRules, 4), kSolvedRules);
  std::mt19937_64 random(2);
  int unique_wins = 0;
  std::size_t duals = 0;
  Solver solver(engine, kSolvedRules, 8);
  for (int trial = 0; trial < 40; ++trial) {
    const Game game(kSolvedRules, random_position(kSolvedRules, {2, 0, 2, 0}, random));
    const Solution solution = solver.solve(game, {.wants_every_move = true});
    ASSERT_EQ(solution.moves.size(), game.legal_moves().size());
    int best = 0;
    for (const auto& [move, value] : solution.moves) {
      ASSERT_EQ(value, reversed(*truth.probe_wdl(game.position().after(move))));
      best += static_cast<int>(value == solution.value);
    }
    ASSERT_EQ(solution.is_unique, best == 1);
    unique_wins += static_cast<int>(best == 1 && solution.value == Wdl::kWin);
    for (const auto& [ply, move] : solution.duals.value_or(std::vector<Dual>())) {
      Position position = game.position();
      for (std::size_t at = 0; at < ply; ++at) position = position.after(solution.line[at]);
      ASSERT_NE(move, solution.line[ply]);
      ASSERT_EQ(truth.probe_wdl(position.after(move)), Wdl::kLoss);
      ++duals;
    }
  }
  EXPECT_GT(unique_wins, 0);
  EXPECT_GT(duals, 0);
}

TEST(Solver, AskedAgainAfterEachMoveItBringsItsWinHome) {
  Engine engine = engine_with_pieces(3);
  Solver solver(engine, kSolvedRules, 8);
  std::mt19937_64 random(3);
  for (int trial = 0; trial < 5; ++trial) {
    Game game = ending(kWonEnding);
    game.set_draw_plies(0);
    while (!game.outcome().is_over()) {
      const std::vector<Move> moves = game.legal_moves();
      game.play(game.position().turn == Colour::kWhite ? solver.solve(game).line.at(0)
                                                       : moves[random() % moves.size()]);
    }
    EXPECT_EQ(game.outcome().result, Result::kWhiteWins);
  }
}

TEST(Solver, AMissingTablebaseIsSearchedThrough) {
  const ScratchFolder scratch;
  copy(folder_of_pieces(kSolvedRules, 3), scratch.path());
  scratch.write("czech-federation-0m2k-0m1k.wdl", "damaged");
  Engine engine(1);
  engine.use_tablebases(std::make_shared<Tablebases>(scratch.path(), kSolvedRules));
  const Solution solution =
      Solver(engine, kSolvedRules, 8).solve(ending(kWonEnding), {.wants_proof = true});
  EXPECT_EQ(solution.value, Wdl::kLoss);
  EXPECT_FALSE(check_proof(*solution.proof, engine_with_pieces(3).tablebases().get()).flaw);
}

TEST(Solver, GoesOnFromACheckpointAndRefusesADamagedOne) {
  const ScratchFolder scratch;
  const std::filesystem::path file = scratch.path() / "work";
  Engine engine = engine_with_pieces(4);
  const Game game = ending("W:Wc3,e3,g3:Bd6,f6,h6");
  Solver first(engine, kSolvedRules, 8);
  const Solution whole = first.solve(game, {.nodes = 1'000'000});
  ASSERT_TRUE(whole.value);
  first.save(file);
  Solver second(engine, kSolvedRules, 1);
  second.load(file);
  const Solution resumed = second.solve(game);
  EXPECT_EQ(resumed.value, whole.value);
  EXPECT_LT(resumed.nodes, whole.nodes);

  EXPECT_THROW(Solver(engine, RuleSet(), 1).load(file), std::runtime_error);
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(60).write("damage", 6);
  EXPECT_THROW(second.load(file), std::runtime_error);
}

}  // namespace
}  // namespace orloj
