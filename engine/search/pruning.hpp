// Which nodes and steps are not worth their full depth, judged without searching them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/search/node.hpp"
#include "engine/search/parameters.hpp"

namespace orloj {

// Natural logarithms in 16ths.
inline const auto kLogarithms = [] {
  std::array<int, 256> logarithms{};
  for (std::size_t number = 1; number < logarithms.size(); ++number) {
    logarithms[number] = static_cast<int>(std::lround(16 * std::log(number)));
  }
  return logarithms;
}();

// The static score is so far above beta that a few plies will hardly bring it down.
inline bool is_far_above(const Node& node, const Parameters& parameters) {
  return node.depth <= parameters.cutoff_depth &&
         node.estimate - parameters.cutoff_margin * node.depth >= node.beta;
}

// Razoring: it is so far below alpha that a search one ply shorter will do.
inline bool is_far_below(const Node& node, const Parameters& parameters) {
  return node.depth <= parameters.razor_depth &&
         node.estimate + parameters.razor_margin * node.depth <= node.alpha;
}

// Whether the steps still to come are too late in the order, or too far below alpha, to matter.
// Nothing is skipped until one move is known not to lose, so a reported win is always real.
inline bool are_late_steps_futile(const Node& node, const Parameters& parameters) {
  if (node.is_principal() || node.best <= -kLeastTableWin) return false;
  const Depth depth = node.depth;
  if (depth <= parameters.move_count_depth &&
      node.searched >=
          parameters.move_count_base + parameters.move_count_slope * depth * depth / 4) {
    return true;
  }
  return depth <= parameters.futility_depth &&
         node.estimate + parameters.futility_margin + parameters.futility_slope * depth <=
             node.alpha;
}

// The plies by which a step is first searched less deep, for coming late in the order.
inline Depth late_step_reduction(const Node& node, const Parameters& parameters) {
  if (node.searched == 0 || node.depth < parameters.reduction_depth) return 0;
  int reduction = parameters.reduction_base + parameters.reduction_slope * kLogarithms[node.depth] *
                                                  kLogarithms[std::min(node.searched, 255)] / 256;
  if (node.is_principal()) reduction -= parameters.reduction_pv;
  if (node.kind == Kind::kCut) reduction += parameters.reduction_cut;
  return std::clamp(reduction / kPlyFraction, 0, node.depth - 1);
}

}  // namespace orloj
