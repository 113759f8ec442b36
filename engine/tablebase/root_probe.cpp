// The root probe: ranks moves under the draw rules, with the counts that the game has run up.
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

bool has_time_for(const Position& position, int plies, int limit) {
  return limit == 0 || position.quiet_plies + plies <= limit;
}

// Progress on the limit's last ply is in time, and so is the end: a loss is judged first.
bool is_in_time(const Game& game, const Move& move, int plies) {
  return plies == 1 ||
         has_time_for(game.position().after(move), plies - 1, game.draw_plies_ahead());
}

// Whether the win of one side comes before the count of few pieces runs out. From a count of 0
// every win does, so only a count that is under way has to be played out.
bool beats_few_pieces(const Tablebases& tablebases, DrawLimits limits, const Position& position,
                      FewPiecesCount count, bool winner_moves) {
  const std::vector<Move> moves = tablebases.rules().legal_moves(position);
  if (moves.empty()) return true;
  if (count.has_reached(limits.few_pieces) || is_no_progress(position, limits.no_progress)) {
    return false;
  }
  if (count.plies() == 0) {
    const auto result = tablebases.probe_distances(position, limits.no_progress);
    return !result || !result->dtz ||
           has_time_for(position, result->limited_dtz, limits.no_progress);
  }
  const auto wins = [&](const Move& move) {
    const Position next = position.after(move);
    return (!winner_moves || tablebases.probe_wdl(next) == Wdl::kLoss) &&
           beats_few_pieces(tablebases, limits, next, count.after(next), !winner_moves);
  };
  return winner_moves ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

bool is_drawn_by_count(const Tablebases& tablebases, const Game& game, const RankedMove& ranked) {
  const LimitedResult& result = ranked.result;
  // Without DTZ, all that is known of a quiet move is that another must follow.
  if (!is_in_time(game, ranked.move, result.dtz ? result.limited_dtz : 2)) return true;
  const DrawLimits limits = game.draw_limits_ahead();
  const Position next = game.position().after(ranked.move);
  const FewPiecesCount count = game.few_pieces().after(next);
  return limits.few_pieces != 0 && count.plies() != 0 &&
         !beats_few_pieces(tablebases, limits, next, count, result.wdl == Wdl::kLoss);
}

RankedMove under_draw_rules(const Tablebases& tablebases, Game& game, const Move& move,
                            const LimitedResult& result) {
  RankedMove ranked{move, result, with_limit(result.limited), true, std::nullopt};
  if (ranked.outcome == Wdl::kDraw) return ranked;
  if (is_drawn_by_count(tablebases, game, ranked) || lets_repetition_draw(game, ranked)) {
    ranked.outcome = Wdl::kDraw;
  } else if (result.dtm && is_in_time(game, move, *result.dtm)) {
    ranked.mate_plies = result.dtm;
  } else {
    // Under a limit of the user's own, only the stretch to the next progress is judged.
    const bool is_strict = game.draw_settings().takes_own_draws(game.rules().description());
    ranked.is_certain =
        is_in_time(game, move, result.limited_dtz) && !(is_strict && is_likely(result.limited));
  }
  return ranked;
}

// The winner heads for the end once that is sure to come inside the limit, and for the next
// progress until then. Either distance falls with every move, and the first case never turns back
// into the second before progress is made, so no position comes twice.
//
// The loser heads away from the end, unless the limit can save the game.
std::tuple<Wdl, Wdl, int, int, int> sort_key(const RankedMove& ranked) {
  const Wdl wdl = ranked.result.wdl;
  const int dtm = ranked.result.dtm.value_or(kUnknownPlies);
  const int dtz = ranked.result.dtz ? ranked.result.limited_dtz : kUnknownPlies;
  if (wdl != Wdl::kWin)
    return {ranked.outcome, wdl, static_cast<int>(!ranked.is_certain), dtm, dtz};
  if (ranked.mate_plies) return {ranked.outcome, wdl, 2, -dtm, -dtz};
  return {ranked.outcome, wdl, static_cast<int>(ranked.is_certain), -dtz, -dtm};
}

// Whether the position's own win or loss comes before any draw by counting.
bool is_sure(const Game& game, const LimitedResult& own) {
  const bool counts_pieces = game.draw_limits_ahead().few_pieces != 0;
  return (own.limited == LimitedWdl::kWin || own.limited == LimitedWdl::kLoss) &&
         has_time_for(game.position(), own.limited_dtz, game.draw_plies_ahead()) &&
         !(counts_pieces && game.few_pieces().plies() != 0);
}

// A move whose value is unknown could be better, or the only way forward, unless the position's own
// value shows that it is not.
bool leaves_nothing_better(const Game& game, const LimitedResult& own, const RankedMove& best) {
  if (own.wdl != best.result.wdl) return false;
  if (own.wdl == Wdl::kDraw) return true;
  if (own.wdl == Wdl::kLoss) return best.is_spoiled() || is_sure(game, own);
  return !best.is_spoiled() &&
         ((own.dtm && own.dtm == best.mate_plies) ||
          (best.result.dtz && own.limited_dtz == best.result.limited_dtz) || best.result.dtz == 1);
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
  const int limit = game.draw_plies_ahead();
  const bool is_cursed = probe_limited(position, limit) == LimitedWdl::kCursedWin;
  for (const Move& move : legal) {
    if (auto result = probe_move(position, move, limit)) {
      if (is_cursed) result->limited = std::min(result->limited, LimitedWdl::kCursedWin);
      moves.push_back(under_draw_rules(*this, tried, move, *result));
    }
  }
  sort_and_rank(moves);
  if (moves.empty() || moves.size() == legal.size()) return moves;
  const auto own = probe_distances(position, limit);
  if (!own || !leaves_nothing_better(game, *own, moves.front())) moves.clear();
  return moves;
}

std::optional<Wdl> Tablebases::outcome_of(const Game& game,
                                          const std::vector<RankedMove>& moves) const {
  if (!moves.empty() && moves[0].is_certain) return moves[0].outcome;
  // The files hold the position's own outcome, even if they do not say which move keeps it.
  const auto own = probe_distances(game.position(), game.draw_plies_ahead());
  if (!own) return std::nullopt;
  if (with_limit(own->limited) == Wdl::kDraw) return Wdl::kDraw;
  if (!has_time_for(game.position(), own->limited_dtz, game.draw_plies_ahead())) {
    return own->dtz ? std::optional(Wdl::kDraw) : std::nullopt;
  }
  return is_sure(game, *own) ? std::optional(own->wdl) : std::nullopt;
}

}  // namespace orloj
