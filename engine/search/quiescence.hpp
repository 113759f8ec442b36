// Quiescence search: what is played out beyond the horizon before a position is evaluated.
#pragma once

#include <algorithm>

#include "engine/search/move_picker.hpp"
#include "engine/search/search_thread.hpp"

namespace orloj {

template <Variant V>
class Quiescence {
 public:
  explicit Quiescence(SearchThread& thread) : thread_(thread) {}

  // The first ply, in which some quiet moves count too.
  Score search_horizon(const Position& position, Score alpha, Score beta, int ply) {
    if (position.quiet_plies > 0 || kCountsFewPieces<V>) {
      thread_.stack_[ply].key = key_of(position);
      if (thread_.is_drawn<V>(position, ply)) {
        thread_.enter_node();
        return thread_.draw_score(position);
      }
    }
    thread_.enter_node();
    if (V::can_capture(position)) return search_captures(position, alpha, beta, ply);
    if (!V::can_step(position)) return loss_in(ply);
    if (const auto score = thread_.probe_tablebases(position, ply, 0)) return *score;
    const Parameters& parameters = thread_.parameters_;
    if (parameters.threat_extension != 0 && V::can_capture(position.after_pass())) {
      return search_evasions(position, alpha, beta, ply);
    }
    const Score stand_pat = thread_.static_eval(position);
    if (stand_pat >= beta || parameters.sacrifice_margin == 0 ||
        stand_pat + parameters.sacrifice_margin <= alpha) {
      return stand_pat;
    }
    return search_sacrifices(position, stand_pat, alpha, beta, ply);
  }

  // Captures are compulsory, so there is no stand pat while one is due.
  Score qsearch(const Position& position, Score alpha, Score beta, int ply) {
    thread_.enter_node();
    if (V::can_capture(position)) return search_captures(position, alpha, beta, ply);
    if (!V::can_step(position)) return loss_in(ply);
    if (const auto score = thread_.probe_tablebases(position, ply, 0)) return *score;
    return thread_.static_eval(position);
  }

 private:
  Score search_after_step(const Position& position, Score alpha, Score beta, int ply) {
    if (thread_.is_drawn_by_count<V>(position, ply)) return thread_.draw_score(position);
    return qsearch(position, alpha, beta, ply);
  }

  Score search_captures(const Position& position, Score alpha, Score beta, int ply) {
    MoveList captures;
    V::add_captures(position, captures);
    Score best = -kInfinite;
    for (std::size_t index = 0; index < captures.size() && best < beta && !thread_.stopped();
         ++index) {
      thread_.order_captures(captures, index, position, kNoMove);
      const Position next = position.after(captures[index]);
      if (kCountsFewPieces<V>) thread_.stack_[ply + 1].few_pieces = FewPiecesCount().after(next);
      best = std::max(best, -qsearch(next, -beta, -std::max(alpha, best), ply + 1));
    }
    return best;
  }

  // Threat extension: one more ply, in which the side to move may save the threatened piece.
  Score search_evasions(const Position& position, Score alpha, Score beta, int ply) {
    const QuietHistory history =
        thread_.history_.after(position.turn, thread_.stack_[ply].last_move);
    MovePicker<V> picker(position, history, kNoMove);
    Score best = loss_in(ply);
    for (MoveCode code = picker.next(); code != kNoMove; code = picker.next()) {
      const Position next = position.after(position.step(from_square(code), to_square(code)));
      best = std::max(best, -search_after_step(next, -beta, -std::max(alpha, best), ply + 1));
      if (best >= beta) break;
    }
    return best;
  }

  // The quiet moves that force a capture, after which the side that gave takes in its turn.
  Score search_sacrifices(const Position& position, Score best, Score alpha, Score beta, int ply) {
    V::for_each_step(position, [&](Square from, Square to) {
      if (best >= beta) return;
      const Move move = position.step(from, to);
      const Position next = position.after(move);
      if (!V::can_capture(next) || thread_.overlooks<V>(position, move)) return;
      MoveList captures;
      V::add_captures(next, captures);
      for (const Move& capture : captures) {
        if (!V::can_capture(next.after(capture))) return;
      }
      best = std::max(best, -search_after_step(next, -beta, -std::max(alpha, best), ply + 1));
    });
    return best;
  }

  SearchThread& thread_;
};

}  // namespace orloj
