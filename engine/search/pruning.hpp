// The conditions for forward pruning and reductions that need no search of their own.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/search/history.hpp"
#include "engine/search/node.hpp"
#include "engine/search/parameters.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

// Natural logarithms in 16ths.
inline const auto kLogarithms = [] {
  std::array<int, 256> logarithms{};
  for (std::size_t number = 1; number < logarithms.size(); ++number) {
    logarithms[number] = static_cast<int>(std::lround(16 * std::log(number)));
  }
  return logarithms;
}();

// Reverse futility pruning (RFP): the static eval is so far above beta that a few plies will hardly
// bring it down. A threatened capture may, and the evaluation is poor at seeing one.
template <Variant V>
bool reverse_futility_prunes(const Node& node, const Parameters& parameters) {
  return node.depth <= parameters.rfp_depth &&
         node.static_eval - parameters.rfp_margin * node.depth >= node.beta &&
         !V::can_capture(node.position.after_pass());
}

// Razoring: it is so far below alpha that a search one ply shorter will do.
inline bool is_razored(const Node& node, const Parameters& parameters) {
  return node.depth <= parameters.razor_depth &&
         node.static_eval + parameters.razor_margin * node.depth <= node.alpha;
}

// Late move pruning (LMP) and futility pruning: whether the quiet moves still to come are too late
// in the order, or too far below alpha, to matter.
// Nothing is skipped until one move is known not to lose, so a reported win is always real.
inline bool may_prune_quiet_moves(const Node& node, const Parameters& parameters) {
  if (node.is_pv() || node.best <= -kLeastTablebaseWin) return false;
  const Depth depth = node.depth;
  if (depth <= parameters.lmp_depth &&
      node.move_count >= parameters.lmp_base + parameters.lmp_slope * depth * depth / 4) {
    return true;
  }
  return depth <= parameters.futility_depth &&
         node.static_eval + parameters.futility_margin + parameters.futility_slope * depth <=
             node.alpha;
}

// What a quiet move's kind and record add to its reduction.
template <Variant V>
int lmr_adjustment(const Node& node, const Move& move, int history, const Parameters& parameters) {
  const Position next = node.position.after(move);
  const Score shortfall = std::clamp(node.alpha - node.static_eval, -50, 100);
  return parameters.lmr_waiting * static_cast<int>(next.quiet_plies != 0) +
         parameters.lmr_eval * shortfall / 100 - parameters.lmr_history * history / kMaxHistory -
         parameters.lmr_sacrifice * static_cast<int>(V::can_capture(next)) -
         parameters.lmr_crowning * static_cast<int>(move.crowns);
}

// Late move reductions (LMR): the plies by which a quiet move is first searched less deep.
template <typename Adjustment>
Depth late_move_reduction(const Node& node, const Parameters& parameters, Adjustment&& adjustment) {
  if (node.move_count == 0 || node.depth < parameters.lmr_depth) return 0;
  int reduction = adjustment() + parameters.lmr_base +
                  parameters.lmr_slope * kLogarithms[node.depth] *
                      kLogarithms[std::min(node.move_count, 255)] / 256;
  if (node.is_pv()) reduction -= parameters.lmr_pv;
  if (node.type == NodeType::kCut) reduction += parameters.lmr_cut;
  return std::clamp(reduction / kPlyFraction, 0, node.depth - 1);
}

}  // namespace orloj
