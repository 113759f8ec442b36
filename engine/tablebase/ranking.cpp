// Tablebases::rank_moves: brings the draw rules, which the tables ignore, into the choice of a
// move.
#include <algorithm>
#include <tuple>

#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

constexpr int kUnknownPlies = 1000;

// Whether the game's last position stands for the third time.
bool is_repetition_draw(const Game& game) { return game.outcome().reason == Reason::kRepetition; }

// Whether the move draws by repetition, or lets a loser reply with one that does.
bool lets_repetition_draw(Game& game, const RankedMove& ranked) {
  game.play(ranked.move);
  bool draws = is_repetition_draw(game);
  if (ranked.ending.verdict == Verdict::kWin) {
    for (const Move& reply : game.legal_moves()) {
      game.play(reply);
      draws = draws || is_repetition_draw(game);
      game.undo();
    }
  }
  game.undo();
  return draws;
}

// Progress on the limit's last ply is in time, and so is the end: a loss is judged first.
bool is_in_time(const Game& game, const Move& move, int plies) {
  const int quiet_plies = game.position().after(move).quiet_plies;
  return game.draw_plies() == 0 || plies == 1 || quiet_plies + plies - 1 <= game.draw_plies();
}

RankedMove judged(Game& game, const Move& move, const Ending& ending) {
  RankedMove ranked{move, ending, ending.verdict, std::nullopt};
  if (ending.verdict == Verdict::kDraw) return ranked;
  if (!is_in_time(game, move, ending.plies_to_progress.value_or(1)) ||
      lets_repetition_draw(game, ranked)) {
    ranked.outcome = Verdict::kDraw;
  } else if (ending.plies_to_end && is_in_time(game, move, *ending.plies_to_end)) {
    ranked.mate_plies = ending.plies_to_end;
  }
  return ranked;
}

// The winner heads for the end once that is sure to come inside the limit, and for the next
// progress until then. Either distance falls with every move, and the first case never turns back
// into the second before progress is made, so no position comes twice.
//
// The loser heads away from the end, unless the limit can save the game.
std::tuple<Verdict, Verdict, bool, int, int> merit(const RankedMove& ranked) {
  const Verdict verdict = ranked.ending.verdict;
  const int to_end = ranked.ending.plies_to_end.value_or(kUnknownPlies);
  const int to_progress = ranked.ending.plies_to_progress.value_or(kUnknownPlies);
  if (verdict == Verdict::kWin) {
    const bool sure = ranked.mate_plies.has_value();
    return {ranked.outcome, verdict, sure, sure ? -to_end : -to_progress,
            sure ? -to_progress : -to_end};
  }
  return {ranked.outcome, verdict, false, to_end, to_progress};
}

void sort_and_rank(std::vector<RankedMove>& moves) {
  std::stable_sort(moves.begin(), moves.end(),
                   [](const RankedMove& first, const RankedMove& second) {
                     return merit(first) > merit(second);
                   });
  int rank = static_cast<int>(moves.size());
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (at > 0 && merit(moves[at]) != merit(moves[at - 1])) --rank;
    moves[at].rank = rank;
  }
}

// The part of a game that the draw rules can still see.
Game recent_part(const Game& game) {
  const std::size_t first = game.first_repeatable();
  Game recent(game.rules(), game.positions()[first]);
  recent.set_draw_plies(game.draw_plies());
  for (std::size_t ply = first; ply < game.moves().size(); ++ply) recent.play(game.moves()[ply]);
  return recent;
}

}  // namespace

std::vector<RankedMove> Tablebases::rank_moves(const Game& game) const {
  const Position& position = game.position();
  if (count(position.occupied()) > max_pieces() && !rules().can_capture(position)) return {};
  Game recent = recent_part(game);
  std::vector<RankedMove> moves;
  const std::vector<Move> legal = game.legal_moves();
  for (const Move& move : legal) {
    if (const auto ending = probe_move(position, move)) {
      moves.push_back(judged(recent, move, *ending));
    }
  }
  sort_and_rank(moves);
  if (moves.empty() || moves.size() == legal.size()) return moves;
  // An unknown move could be better, or the only way forward, unless the position's own value
  // shows that it is not.
  const auto own = probe_ending(position);
  const Ending& best = moves.front().ending;
  const bool holds_best =
      own && own->verdict == best.verdict &&
      (own->plies_to_end == best.plies_to_end || own->plies_to_progress == best.plies_to_progress);
  if (!holds_best) moves.clear();
  return moves;
}

}  // namespace orloj
