// Principal variation search (PVS), compiled once for each rule set.
#pragma once

#include <optional>
#include <utility>

#include "engine/search/move_picker.hpp"
#include "engine/search/pruning.hpp"
#include "engine/search/quiescence.hpp"

namespace orloj {

template <Variant V>
class AlphaBeta final : public SearchThread {
 public:
  AlphaBeta(SharedState& shared, ThreadData& data) : SearchThread(shared, data) {}

  Score search_root_move(const Move& move, Score alpha, Score beta, Depth depth,
                         int move_count) override {
    Node root{shared_.request().game.position(), alpha, beta, depth, 0, NodeType::kPv};
    root.move_count = move_count;
    const Depth reduction =
        move.is_capture() ? 0 : late_move_reduction(root, parameters_, [] { return 0; });
    return pvs(root, move, depth - 1, reduction);
  }

 private:
  Quiescence<V> quiescence() { return Quiescence<V>(*this); }

  // Fail-soft: a score outside the window is a bound on the true one.
  Score search(const Position& position, Score alpha, Score beta, Depth depth, int ply,
               NodeType type) {
    if (type == NodeType::kPv) {
      stack_[ply].line.clear();
      selective_depth_ = std::max(selective_depth_, ply);
    }
    if (depth <= 0) return quiescence().search_horizon(position, alpha, beta, ply);
    enter_node();
    stack_[ply].key = key_of(position);
    if (is_drawn<V>(position, ply)) return draw_score(position);
    Node node{position, alpha, beta, depth, ply, type, tt_key<V>(position, ply)};
    tt_.prefetch(node.tt_key);
    // Mate distance pruning.
    if (alpha >= win_in(ply + 1)) return win_in(ply + 1);
    if (beta <= loss_in(ply)) return loss_in(ply);
    if (ply >= kDeepestFullPly) return quiescence().qsearch(position, alpha, beta, ply);
    return V::can_capture(position) ? search_capture_node(node) : search_quiet_node(node);
  }

  Score search_capture_node(Node& node) {
    MoveList captures;
    V::add_captures(node.position, captures);
    // A forced capture costs no depth, and is not worth a TT entry.
    if (captures.size() == 1) {
      try_move(node, captures[0], node.depth, 0);
      return node.best;
    }
    if (probe_tt(node)) return node.tt_entry.score;
    for (std::size_t index = 0; index < captures.size(); ++index) {
      order_captures(captures, index, node.position, node.tt_entry.move);
      if (try_move(node, captures[index], node.depth - 1, 0)) break;
    }
    return store_in_tt(node);
  }

  Score search_quiet_node(Node& node) {
    if (!V::can_step(node.position)) return loss_in(node.ply);
    // Sometimes wasted, but it fills the wait for the TT entry to come from memory.
    node.static_eval = static_eval(node.position);
    if (probe_tt(node)) return node.tt_entry.score;
    const Depth full_depth = node.depth;
    if (const auto score = probe_tablebases(node.position, node.ply, node.depth)) return *score;
    if (!node.is_pv() && std::abs(node.beta) <= kMaxEval) {
      if (const auto score = prune_node(node)) return *score;
    }
    // Internal iterative reduction (IIR): without a TT move a deep search is dear.
    if (node.depth >= parameters_.iir_depth && node.tt_entry.move == kNoMove) --node.depth;
    // An earlier visit was reduced in the same way, and stored its entry at this depth.
    if (node.depth < full_depth && is_tt_cutoff(node)) return node.tt_entry.score;
    search_quiet_moves(node);
    update_corrections(node);
    return store_in_tt(node);
  }

  // True for a TT cutoff.
  bool probe_tt(Node& node) {
    node.tt_entry = tt_.probe(node.tt_key, node.ply);
    return is_tt_cutoff(node);
  }

  bool is_tt_cutoff(const Node& node) const {
    const TtEntry& tt_entry = node.tt_entry;
    return !node.is_pv() && tt_entry.depth >= node.depth &&
           (tt_entry.is_at_least(node.beta) || tt_entry.is_at_most(node.alpha)) &&
           fits_draw_limit(tt_entry, node.position, node.ply);
  }

  Score store_in_tt(const Node& node) {
    if (!stopped()) {
      tt_.store(node.tt_key, node.ply, {node.best_move, node.best, node.depth, node.bound()});
    }
    return node.best;
  }

  // Forward pruning of a whole node: a score outside the window, had without a full search.
  std::optional<Score> prune_node(Node& node) {
    if (reverse_futility_prunes<V>(node, parameters_)) return (node.static_eval + node.beta) / 2;
    if (is_razored(node, parameters_)) --node.depth;
    if (node.depth == 0) return node.static_eval;
    if (node.static_eval >= node.beta && null_move_prunes(node)) return node.beta;
    return probcut(node);
  }

  // Null-move pruning. Only where men can wait sideways is a pass seldom better than every real
  // move.
  bool null_move_prunes(const Node& node) {
    if (node.depth < parameters_.null_move_depth || stack_[node.ply].last_move == kNullMove)
      return false;
    // With few pieces, zugzwang is how games are won.
    if (count(node.position.own) < parameters_.null_move_pieces) return false;
    const Position passed = node.position.after_pass();
    if (V::can_capture(passed)) return false;
    stack_[node.ply + 1].last_move = kNullMove;
    const Depth depth = node.depth - parameters_.null_move_reduction - node.depth / 4;
    const int earlier = std::exchange(null_move_ply_, node.ply + 1);
    const Score score =
        -search(passed, -node.beta, 1 - node.beta, depth, node.ply + 1, NodeType::kAll);
    null_move_ply_ = earlier;
    return score >= node.beta;
  }

  // ProbCut: a shallow search that beats beta by a margin stands for the deep one.
  std::optional<Score> probcut(Node& node) {
    if (node.depth < parameters_.probcut_depth) return std::nullopt;
    const Score margin = parameters_.probcut_margin + parameters_.probcut_slope * node.depth;
    Node trial = node.with_null_window(node.beta + margin,
                                       std::max(1, node.depth * parameters_.probcut_percent / 100));
    if (node.tt_entry.depth >= trial.depth && node.tt_entry.is_at_most(trial.alpha))
      return std::nullopt;
    search_quiet_moves(trial);
    if (trial.best < trial.beta) return std::nullopt;
    if (node.tt_entry.depth <= trial.depth) store_in_tt(trial);
    return is_evaluation(trial.best) ? trial.best - margin : trial.best;
  }

  void search_quiet_moves(Node& node) {
    const Position& position = node.position;
    QuietHistory history = history_.after(position.turn, stack_[node.ply].last_move);
    MovePicker<V> picker(position, history, node.tt_entry.move);
    FailedQuiets failed;
    bool prunes = false;
    for (MoveCode code = picker.next(); code != kNoMove; code = picker.next()) {
      if (code == node.excluded) continue;
      const Move move = position.step(from_square(code), to_square(code));
      // A move that offers a capture may begin a combination, however late it comes.
      if (prunes && !move.crowns && !V::can_capture(position.after(move))) continue;
      if (node.move_count > 0 && overlooks<V>(position, move)) continue;
      const BusyMark mark = mark_busy(node, code);
      if (mark.was_busy() && picker.defer()) continue;
      const Depth depth = node.depth - 1 + static_cast<int>(is_extended(node, move, code));
      const MoveIndex index = move_index(move.from, move.to);
      const Depth reduction = late_move_reduction(node, parameters_, [&] {
        return lmr_adjustment<V>(node, move, history.score(index), parameters_);
      });
      if (try_move(node, move, depth, reduction)) {
        if (!stopped()) history.update(index, failed, parameters_.history_bonus * node.depth);
        return;
      }
      failed.add(index);
      if (!prunes && may_prune_quiet_moves(node, parameters_)) {
        prunes = true;
        picker.keep_only(V::tactical_steps(position));
      }
    }
  }

  // Only a TT move is extended: a singular one, or a sacrifice. Each sacrifice costs a piece, so
  // those extensions come to an end.
  bool is_extended(const Node& node, const Move& move, MoveCode code) {
    if (code != node.tt_entry.move) return false;
    return (node.depth <= parameters_.sacrifice_depth &&
            V::can_capture(node.position.after(move))) ||
           is_singular(node, code);
  }

  // Singular extension: whether the TT move is so much better than all others that the line hangs
  // on it.
  bool is_singular(const Node& node, MoveCode code) {
    const TtEntry& tt_entry = node.tt_entry;
    if (node.depth < parameters_.singular_depth || node.depth >= kMaxDepth ||
        tt_entry.depth < node.depth - 3 || !tt_entry.is_at_least(-kMaxEval) ||
        is_decided(tt_entry.score)) {
      return false;
    }
    Node others =
        node.with_null_window(tt_entry.score - parameters_.singular_margin, node.depth / 2);
    others.excluded = code;
    search_quiet_moves(others);
    return others.best < others.beta;
  }

  // Searches a move and records what it is worth. True at a beta cutoff, or once stopped.
  bool try_move(Node& node, const Move& move, Depth depth, Depth reduction) {
    const Score score = pvs(node, move, depth, reduction);
    ++node.move_count;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
      node.alpha = score;
      node.best_move = code_of(move);
      if (node.is_pv()) update_pv(node.ply, move);
    }
    return score >= node.beta || stopped();
  }

  // Any move but the first is searched in a null window, less `reduction` (LMR), and is
  // re-searched in full only if it beats alpha.
  Score pvs(const Node& node, const Move& move, Depth depth, Depth reduction) {
    const Position next = node.position.after(move);
    const int ply = node.ply + 1;
    stack_[ply].last_move = move_index(move.from, move.to);
    if (node.move_count > 0) {
      const Score alpha = node.alpha;
      Score score = -search(next, -alpha - 1, -alpha, depth - reduction, ply, NodeType::kCut);
      if (score <= alpha) return score;
      if (!node.is_pv() && reduction == 0) return score;
      if (node.is_pv() && reduction > 0) {
        score = -search(next, -alpha - 1, -alpha, depth, ply, NodeType::kCut);
        if (score <= alpha) return score;
      }
    }
    return -search(next, -node.beta, -node.alpha, depth, ply, first_child_type(node.type));
  }

  void update_pv(int ply, const Move& move) {
    const std::vector<Move>& rest = stack_[ply + 1].line;
    stack_[ply].line.assign(1, move);
    stack_[ply].line.insert(stack_[ply].line.end(), rest.begin(), rest.end());
  }

  // Leaves room for quiescence to capture every piece.
  static constexpr int kDeepestFullPly = kMaxPly - 2 * V::kDescription.pieces_per_side();
  // No move ends on a1 from the west.
  static constexpr MoveIndex kNullMove = 0;
};

}  // namespace orloj
