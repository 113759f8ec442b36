// Principal variation search with capture quiescence, compiled once for each rule set.
#pragma once

#include <optional>

#include "engine/search/move_order.hpp"
#include "engine/search/pruning.hpp"
#include "engine/search/tree.hpp"

namespace orloj {

template <Variant V>
class AlphaBeta final : public Tree {
 public:
  AlphaBeta(Job& job, ThreadMemory& memory) : Tree(job, memory) {}

  Score search_root_move(const Move& move, Score alpha, Score beta, Depth depth,
                         int searched) override {
    Node root{job_.task().game.position(), alpha, beta, depth, 0, Kind::kPrincipal};
    root.searched = searched;
    const Depth reduction = move.is_capture() ? 0 : late_step_reduction(root, parameters_);
    return search_move(root, move, depth - 1, reduction);
  }

 private:
  // Fail-soft: a score outside the window is a bound on the true one.
  Score search(const Position& position, Score alpha, Score beta, Depth depth, int ply, Kind kind) {
    if (kind == Kind::kPrincipal) {
      frames_[ply].line.clear();
      selective_depth_ = std::max(selective_depth_, ply);
    }
    if (depth <= 0) return search_horizon(position, alpha, beta, ply);
    enter_node();
    const Key key = frames_[ply].key = key_of(position);
    Node node{position, alpha, beta, depth, ply, kind, table_key(position, key)};
    table_.prefetch(node.table_key);
    if (is_drawn(position, ply)) return draw_score(position);
    // No line from here can beat a win, or be worse than a loss, that is nearer to the root.
    if (alpha >= win_in(ply + 1)) return win_in(ply + 1);
    if (beta <= loss_in(ply)) return loss_in(ply);
    if (ply >= kDeepestFullPly) return quiesce(position, alpha, beta, ply);
    return V::can_capture(position) ? search_captures(node) : search_quiet(node);
  }

  Score search_horizon(const Position& position, Score alpha, Score beta, int ply) {
    if (position.quiet_plies > 0) {
      frames_[ply].key = key_of(position);
      if (is_drawn(position, ply)) {
        enter_node();
        return draw_score(position);
      }
    }
    if (parameters_.answers_threats != 0 && !V::can_capture(position) &&
        V::can_capture(position.after_pass())) {
      return answer_threat(position, alpha, beta, ply);
    }
    return quiesce(position, alpha, beta, ply);
  }

  // One more ply, in which the side to move may save the threatened piece.
  Score answer_threat(const Position& position, Score alpha, Score beta, int ply) {
    enter_node();
    const StepHistory history = history_.after(position.turn, frames_[ply].arrival);
    StepPicker<V> steps(position, history, kNoMove);
    Score best = loss_in(ply);
    for (MoveCode code = steps.next(); code != kNoMove && best < beta; code = steps.next()) {
      const Position next = position.after(position.step(start_of(code), end_of(code)));
      best = std::max(best, -quiesce(next, -beta, -std::max(alpha, best), ply + 1));
    }
    return best;
  }

  // Captures are compulsory, so a position is judged only once none is due.
  Score quiesce(const Position& position, Score alpha, Score beta, int ply) {
    enter_node();
    if (V::can_capture(position)) return quiesce_captures(position, alpha, beta, ply);
    return V::can_step(position) ? estimate(position) : loss_in(ply);
  }

  Score quiesce_captures(const Position& position, Score alpha, Score beta, int ply) {
    MoveList captures;
    V::add_captures(position, captures);
    Score best = -kInfinite;
    for (std::size_t index = 0; index < captures.size() && best < beta && !is_cut_off(); ++index) {
      order_captures(captures, index, position, kNoMove);
      const Position next = position.after(captures[index]);
      best = std::max(best, -quiesce(next, -beta, -std::max(alpha, best), ply + 1));
    }
    return best;
  }

  void order_captures(MoveList& captures, std::size_t first, const Position& position,
                      MoveCode table_move) {
    if (first + 1 == captures.size()) return;
    spend(captures.size() / kCapturesCostingANode);
    bring_best_capture(captures, first, position, table_move);
  }

  // A loss by having no move comes before a draw.
  bool is_drawn(const Position& position, int ply) const {
    if (is_no_progress(position, draw_plies_)) return has_move<V>(position);
    return position.quiet_plies >= 4 && is_repetition(position, ply);
  }

  Score search_captures(Node& node) {
    MoveList captures;
    V::add_captures(node.position, captures);
    // A forced capture costs no depth, and is not worth an entry in the table.
    if (captures.size() == 1) {
      try_move(node, captures[0], node.depth, 0);
      return node.best;
    }
    if (is_settled_by_table(node)) return node.entry.score;
    for (std::size_t index = 0; index < captures.size(); ++index) {
      order_captures(captures, index, node.position, node.entry.move);
      if (try_move(node, captures[index], node.depth - 1, 0)) break;
    }
    return remembered(node);
  }

  Score search_quiet(Node& node) {
    if (!V::can_step(node.position)) return loss_in(node.ply);
    // Sometimes wasted, but it fills the wait for the table's entry to come from memory.
    node.estimate = estimate(node.position);
    if (is_settled_by_table(node)) return node.entry.score;
    if (may_be_in_tables(node.position)) {
      if (const auto score = table_score(node.position, node.ply)) return *score;
    }
    if (!node.is_principal() && std::abs(node.beta) <= kMaxEstimate) {
      if (const auto score = early_score(node)) return *score;
    }
    // With no move from the table to begin with, a deep search is dear, and has seldom mattered.
    if (node.depth >= parameters_.unknown_node_depth && node.entry.move == kNoMove) --node.depth;
    search_steps(node);
    return remembered(node);
  }

  bool is_settled_by_table(Node& node) {
    const TableEntry& entry = node.entry = table_.find(node.table_key, node.ply);
    return !node.is_principal() && entry.depth >= node.depth &&
           (entry.is_at_least(node.beta) || entry.is_at_most(node.alpha)) &&
           may_trust(entry, node.position, node.ply);
  }

  Score remembered(const Node& node) {
    if (!is_cut_off()) {
      table_.store(node.table_key, node.ply, {node.best_move, node.best, node.depth, node.bound()});
    }
    return node.best;
  }

  // A score outside the window that can be had for much less than a full search.
  std::optional<Score> early_score(Node& node) {
    if (is_far_above(node, parameters_)) return (node.estimate + node.beta) / 2;
    if (is_far_below(node, parameters_)) --node.depth;
    if (node.depth == 0) return node.estimate;
    if (node.estimate >= node.beta && holds_after_passing(node)) return node.beta;
    return probable_cutoff(node);
  }

  // Null move. Only where men can wait sideways is a pass seldom better than every real move.
  bool holds_after_passing(const Node& node) {
    if (node.depth < parameters_.null_move_depth || frames_[node.ply].arrival == kPass)
      return false;
    const Position passed = node.position.after_pass();
    if (V::can_capture(passed)) return false;
    frames_[node.ply + 1].arrival = kPass;
    const Depth depth = node.depth - parameters_.null_move_reduction - node.depth / 4;
    return -search(passed, -node.beta, 1 - node.beta, depth, node.ply + 1, Kind::kAll) >= node.beta;
  }

  std::optional<Score> probable_cutoff(Node& node) {
    if (node.depth < parameters_.probcut_depth) return std::nullopt;
    const Score margin = parameters_.probcut_margin + parameters_.probcut_slope * node.depth;
    Node trial = node.asking(node.beta + margin,
                             std::max(1, node.depth * parameters_.probcut_percent / 100));
    if (node.entry.depth >= trial.depth && node.entry.is_at_most(trial.alpha)) return std::nullopt;
    search_steps(trial);
    if (trial.best < trial.beta) return std::nullopt;
    if (node.entry.depth <= trial.depth) remembered(trial);
    return is_decided(trial.best) ? trial.best : trial.best - margin;
  }

  void search_steps(Node& node) {
    const Position& position = node.position;
    StepHistory history = history_.after(position.turn, frames_[node.ply].arrival);
    StepPicker<V> steps(position, history, node.entry.move);
    FailedSteps failed;
    for (MoveCode code = steps.next(); code != kNoMove; code = steps.next()) {
      if (code == node.excluded) continue;
      const Move step = position.step(start_of(code), end_of(code));
      // A step that offers a capture may begin a combination, however late it comes.
      if (are_late_steps_futile(node, parameters_) && !step.crowns &&
          !V::can_capture(position.after(step))) {
        continue;
      }
      const Claim claim = claim_of(node, code);
      if (claim.is_anothers() && steps.put_off()) continue;
      const Depth depth = node.depth - 1 + static_cast<int>(is_singular(node, code));
      const MoveSlot slot = slot_of(step.from, step.to);
      if (try_move(node, step, depth, late_step_reduction(node, parameters_))) {
        if (!is_cut_off()) history.learn(slot, failed, parameters_.history_bonus * node.depth);
        return;
      }
      failed.add(slot);
    }
  }

  // Whether the table's step is so much better than all others that the line hangs on it.
  bool is_singular(const Node& node, MoveCode code) {
    const TableEntry& entry = node.entry;
    if (node.depth < parameters_.singular_depth || code != entry.move || node.depth >= kMaxDepth ||
        entry.depth < node.depth - 3 || !entry.is_at_least(-kMaxEstimate) ||
        is_decided(entry.score)) {
      return false;
    }
    Node others = node.asking(entry.score - parameters_.singular_margin, node.depth / 2);
    others.excluded = code;
    search_steps(others);
    return others.best < others.beta;
  }

  // Searches a move and records what it is worth. True when no other need be tried.
  bool try_move(Node& node, const Move& move, Depth depth, Depth reduction) {
    const Score score = search_move(node, move, depth, reduction);
    ++node.searched;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
      node.alpha = score;
      node.best_move = code_of(move);
      if (node.is_principal()) extend_line(node.ply, move);
    }
    return score >= node.beta || is_cut_off();
  }

  // Any move but the first has to prove itself in a null window before it gets a full search.
  Score search_move(const Node& node, const Move& move, Depth depth, Depth reduction) {
    const Position next = node.position.after(move);
    const int ply = node.ply + 1;
    frames_[ply].arrival = slot_of(move.from, move.to);
    if (node.searched > 0) {
      const Score alpha = node.alpha;
      Score score = -search(next, -alpha - 1, -alpha, depth - reduction, ply, Kind::kCut);
      if (score <= alpha) return score;
      if (!node.is_principal() && reduction == 0) return score;
      if (node.is_principal() && reduction > 0) {
        score = -search(next, -alpha - 1, -alpha, depth, ply, Kind::kCut);
        if (score <= alpha) return score;
      }
    }
    return -search(next, -node.beta, -node.alpha, depth, ply, kind_below(node.kind));
  }

  void extend_line(int ply, const Move& move) {
    const std::vector<Move>& rest = frames_[ply + 1].line;
    frames_[ply].line.assign(1, move);
    frames_[ply].line.insert(frames_[ply].line.end(), rest.begin(), rest.end());
  }

  // Leaves room for quiescence to capture every piece.
  static constexpr int kDeepestFullPly = kMaxPly - 2 * V::kDescription.pieces_per_side();
  static constexpr std::size_t kCapturesCostingANode = 8;
  // No move ends on a1 from the west.
  static constexpr MoveSlot kPass = 0;
};

}  // namespace orloj
