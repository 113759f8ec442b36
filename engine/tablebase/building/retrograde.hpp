// Retrograde analysis: spreads wins and losses backward through a graph of moves, nearest first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/tablebase/building/slice_graph.hpp"
#include "engine/tablebase/building/worth.hpp"

namespace orloj {

// On entry a vertex's worth is that of its best move out of the graph, or a loss in 0 if it has
// none, and `open_moves` counts its moves inside the graph. On return every worth is exact.
template <typename Graph>
class Retrograde {
 public:
  Retrograde(const Graph& graph, std::vector<Worth>& worths, std::vector<std::uint8_t> open_moves)
      : graph_(graph), worths_(worths), open_moves_(std::move(open_moves)) {}

  void solve() {
    for (Vertex vertex = 0; vertex < worths_.size(); ++vertex) {
      const Worth worth = worths_[vertex];
      if (worth > kDrawn || (worth != kDrawn && worth != kUnusedSlot && open_moves_[vertex] == 0)) {
        schedule(vertex);
      }
    }
    for (int plies = 0; plies < static_cast<int>(due_.size()); ++plies) {
      for (const Vertex vertex : std::exchange(due_[plies], {})) {
        // A vertex is neither if a quicker win was found after it was scheduled.
        if (worths_[vertex] == lost_in(plies)) spread_loss(vertex, won_in(plies + 1));
        if (worths_[vertex] == won_in(plies)) spread_win(vertex, lost_in(plies + 1));
      }
    }
    // A move that was never shown to lose holds the draw.
    for (std::size_t vertex = 0; vertex < worths_.size(); ++vertex) {
      worths_[vertex] = std::max(worths_[vertex], open_moves_[vertex] != 0 ? kDrawn : kUnusedSlot);
    }
  }

 private:
  void schedule(Vertex vertex) {
    const std::size_t plies = plies_of(worths_[vertex]);
    if (plies >= due_.size()) due_.resize(plies + 1);
    due_[plies].push_back(vertex);
  }

  void spread_loss(Vertex vertex, Worth win) {
    Worth* const worths = worths_.data();
    const std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(vertex, [&](Vertex earlier) {
      // One branch, and a rare one: whether a vertex is open is hard to predict.
      if (worths[earlier] >= win * static_cast<int>(open_moves[earlier] != 0)) return;
      worths[earlier] = win;
      schedule(earlier);
    });
  }

  void spread_win(Vertex vertex, Worth loss) {
    std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(vertex, [&](Vertex earlier) {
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
  std::vector<std::vector<Vertex>> due_;  // by distance
};

}  // namespace orloj
