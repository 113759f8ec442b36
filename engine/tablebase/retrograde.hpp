// Retrograde analysis: spreads wins and losses backward through a graph of moves, nearest first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/tablebase/slice_graph.hpp"
#include "engine/tablebase/worth.hpp"

namespace orloj {

// On entry a node's worth is that of its best move out of the graph, or a loss in 0 if it has none,
// and `open_moves` counts its moves inside the graph. On return every worth is exact.
template <typename Graph>
class Retrograde {
 public:
  Retrograde(const Graph& graph, std::vector<Worth>& worths, std::vector<std::uint8_t> open_moves)
      : graph_(graph), worths_(worths), open_moves_(std::move(open_moves)) {}

  void solve() {
    for (Node node = 0; node < worths_.size(); ++node) {
      const Worth worth = worths_[node];
      if (worth > kDrawn || (worth != kDrawn && worth != kUnusedSlot && open_moves_[node] == 0)) {
        schedule(node);
      }
    }
    for (int plies = 0; plies < static_cast<int>(due_.size()); ++plies) {
      for (const Node node : std::exchange(due_[plies], {})) {
        // A node is neither if a quicker win was found after it was scheduled.
        if (worths_[node] == lost_in(plies)) spread_loss(node, won_in(plies + 1));
        if (worths_[node] == won_in(plies)) spread_win(node, lost_in(plies + 1));
      }
    }
    // A move that was never shown to lose holds the draw.
    for (std::size_t node = 0; node < worths_.size(); ++node) {
      worths_[node] = std::max(worths_[node], open_moves_[node] != 0 ? kDrawn : kUnusedSlot);
    }
  }

 private:
  void schedule(Node node) {
    const std::size_t plies = plies_of(worths_[node]);
    if (plies >= due_.size()) due_.resize(plies + 1);
    due_[plies].push_back(node);
  }

  void spread_loss(Node node, Worth win) {
    Worth* const worths = worths_.data();
    const std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(node, [&](Node earlier) {
      // One branch, and a rare one: whether a node is open is hard to predict.
      if (worths[earlier] >= win * static_cast<int>(open_moves[earlier] != 0)) return;
      worths[earlier] = win;
      schedule(earlier);
    });
  }

  void spread_win(Node node, Worth loss) {
    std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(node, [&](Node earlier) {
      const std::uint8_t left = open_moves[earlier];
      open_moves[earlier] = left - static_cast<int>(left != 0);
      if (left != 1 || worths_[earlier] >= kDrawn) return;
      worths_[earlier] = std::max(worths_[earlier], loss);
      schedule(earlier);
    });
  }

  const Graph& graph_;
  std::vector<Worth>& worths_;
  std::vector<std::uint8_t> open_moves_;  // those not yet known to lose
  std::vector<std::vector<Node>> due_;    // by distance
};

}  // namespace orloj
