#include "protocol/review/assessment.hpp"

#include <utility>

#include "engine/solver/solver.hpp"

namespace orloj {

Assessment Assessment::one_ply_before() const {
  const Score further = is_mate(score) ? (score < 0 ? 1 : -1) : 0;
  return {opponent(turn),
          -score - further,
          {chances.loss, chances.draw, chances.win},
          from_tablebases,
          is_proved};
}

AssessedLine assessed(Colour turn, Line line) {
  return {{turn, line.score, line.chances, line.from_tables}, std::move(line.moves)};
}

std::optional<AssessedLine> proved_line(Engine& engine, const Game& game, std::uint64_t nodes) {
  constexpr int kPiecesBeyondTablebases = 4;
  const int table_pieces = most_pieces_in(engine.tablebases().get());
  if (table_pieces == 0 || game.outcome().is_over() ||
      count(game.position().occupied()) > table_pieces + kPiecesBeyondTablebases) {
    return std::nullopt;
  }
  Solution solution = Solver(engine, game.rules(), 1).solve(game, {.nodes = nodes});
  if (!solution.outcome || solution.line.empty()) return std::nullopt;
  const Wdl outcome = *solution.outcome;
  const auto chance = [&](Wdl wdl) { return outcome == wdl ? 1000 : 0; };
  return AssessedLine{{game.position().turn,
                       static_cast<int>(outcome) * kLeastTablebaseWin,
                       {chance(Wdl::kWin), chance(Wdl::kDraw), chance(Wdl::kLoss)},
                       true,
                       true},
                      std::move(solution.line)};
}

}  // namespace orloj
