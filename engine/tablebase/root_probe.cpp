// The root probe: ranks moves under the draw rules, which the tablebases ignore.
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
  if (ranked.result.wdl == Wdl::kWin) {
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
  const int limit = game.draw_plies_ahead();
  return limit == 0 || plies == 1 || quiet_plies + plies - 1 <= limit;
}

RankedMove under_draw_rules(Game& game, const Move& move, const ProbeResult& result) {
  RankedMove ranked{move, result, result.wdl, std::nullopt};
  if (result.wdl == Wdl::kDraw) return ranked;
  if (!is_in_time(game, move, result.dtz.value_or(1)) || lets_repetition_draw(game, ranked)) {
    ranked.outcome = Wdl::kDraw;
  } else if (result.dtm && is_in_time(game, move, *result.dtm)) {
    ranked.mate_plies = result.dtm;
  }
  return ranked;
}

// The winner heads for the end once that is sure to come inside the limit, and for the next
// progress until then. Either distance falls with every move, and the first case never turns back
// into the second before progress is made, so no position comes twice.
//
// The loser heads away from the end, unless the limit can save the game.
std::tuple<Wdl, Wdl, bool, int, int> sort_key(const RankedMove& ranked) {
  const Wdl wdl = ranked.result.wdl;
  const int dtm = ranked.result.dtm.value_or(kUnknownPlies);
  const int dtz = ranked.result.dtz.value_or(kUnknownPlies);
  if (wdl == Wdl::kWin) {
    const bool sure = ranked.mate_plies.has_value();
    return {ranked.outcome, wdl, sure, sure ? -dtm : -dtz, sure ? -dtz : -dtm};
  }
  return {ranked.outcome, wdl, false, dtm, dtz};
}

void sort_and_rank(std::vector<RankedMove>& moves) {
  std::stable_sort(moves.begin(), moves.end(),
                   [](const RankedMove& first, const RankedMove& second) {
                     return sort_key(first) > sort_key(second);
                   });
  int rank = static_cast<int>(moves.size());
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (at > 0 && sort_key(moves[at]) != sort_key(moves[at - 1])) --rank;
    moves[at].rank = rank;
  }
}

}  // namespace

std::vector<RankedMove> Tablebases::rank_moves(const Game& game) const {
  const Position& position = game.position();
  if (count(position.occupied()) > max_pieces() && !rules().can_capture(position)) return {};
  Game tried = game.continuation();
  std::vector<RankedMove> moves;
  const std::vector<Move> legal = game.legal_moves();
  for (const Move& move : legal) {
    if (const auto result = probe_move(position, move)) {
      moves.push_back(under_draw_rules(tried, move, *result));
    }
  }
  sort_and_rank(moves);
  if (moves.empty() || moves.size() == legal.size()) return moves;
  // An unknown move could be better, or the only way forward, unless the position's own value
  // shows that it is not.
  const auto own = probe_distances(position);
  const ProbeResult& best = moves.front().result;
  const bool holds_best =
      own && own->wdl == best.wdl && (own->dtm == best.dtm || own->dtz == best.dtz);
  if (!holds_best) moves.clear();
  return moves;
}

}  // namespace orloj
