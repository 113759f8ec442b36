#include "tests/solver/king_endings.hpp"

#include "protocol/notation/fen.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {
namespace {

bool is_right(const Game& game, const Solution& solution, const Engine& engine,
              const Tablebases& truth) {
  const Position& position = game.position();
  const Wdl value = truth.probe_wdl(position).value();
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    const Wdl own = side == position.turn ? value : reversed(value);
    const Claim claim = solution.claims[index_of(side)];
    if (claim == Claim::kWins ? own != Wdl::kWin : claim != Claim::kNothing && own == Wdl::kLoss)
      return false;
  }
  if (solution.value && !solution.line.empty() &&
      truth.probe_wdl(position.after(solution.line[0])) != reversed(value)) {
    return false;
  }
  if (solution.outcome && solution.outcome != truth.outcome_of(game, truth.rank_moves(game)))
    return false;
  return !solution.proof ||
         !check_proof(decode_proof(encode_proof(*solution.proof)), engine.tablebases().get()).flaw;
}

}  // namespace

KingEndings solve_king_endings(Engine& engine, const Tablebases& truth, int endings,
                               std::uint64_t nodes, std::size_t hash_megabytes) {
  const RuleSet rules = truth.rules();
  std::mt19937_64 random(1);
  KingEndings found;
  while (found.wins + found.draws + found.unproved < endings) {
    const Position position = random_endgame(rules, truth.max_pieces(), random);
    if (count(position.occupied()) <= engine.tablebases()->max_pieces() ||
        position.own_kings() == 0 || position.enemy_kings() == 0 || rules.can_capture(position)) {
      continue;
    }
    const Game game(rules, position);
    const Solution solution = Solver(engine, rules, hash_megabytes)
                                  .solve(game, {.nodes = nodes, .wants_proof = random() % 2 == 0});
    ++(!solution.value ? found.unproved : solution.value == Wdl::kDraw ? found.draws : found.wins);
    if (!is_right(game, solution, engine, truth)) found.wrong.push_back(fen_text(position));
  }
  return found;
}

}  // namespace orloj
