// Retrograde analysis: spreads wins and losses backward through a graph of moves, nearest first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/tablebase/building/slice_graph.hpp"
#include "engine/tablebase/building/wdl_distance.hpp"

namespace orloj {

// On entry a vertex's value is that of its best move out of the graph, or a loss in 0 if it has
// none, and `open_moves` counts its moves inside the graph. On return every value is exact.
template <typename Graph>
class Retrograde {
 public:
  Retrograde(const Graph& graph, std::vector<WdlDistance>& values,
             std::vector<std::uint8_t> open_moves)
      : graph_(graph), values_(values), open_moves_(std::move(open_moves)) {}

  void solve() {
    for (Vertex vertex = 0; vertex < values_.size(); ++vertex) {
      const WdlDistance value = values_[vertex];
      if (value > kDrawn ||
          (value != kDrawn && value != kUnusedIndex && open_moves_[vertex] == 0)) {
        schedule(vertex);
      }
    }
    for (int plies = 0; plies < static_cast<int>(due_.size()); ++plies) {
      for (const Vertex vertex : std::exchange(due_[plies], {})) {
        // A vertex is neither if a quicker win was found after it was scheduled.
        if (values_[vertex] == lost_in(plies)) spread_loss(vertex, won_in(plies + 1));
        if (values_[vertex] == won_in(plies)) spread_win(vertex, lost_in(plies + 1));
      }
    }
    // A move that was never shown to lose holds the draw.
    for (std::size_t vertex = 0; vertex < values_.size(); ++vertex) {
      values_[vertex] = std::max(values_[vertex], open_moves_[vertex] != 0 ? kDrawn : kUnusedIndex);
    }
  }

 private:
  void schedule(Vertex vertex) {
    const std::size_t plies = plies_of(values_[vertex]);
    if (plies >= due_.size()) due_.resize(plies + 1);
    due_[plies].push_back(vertex);
  }

  void spread_loss(Vertex vertex, WdlDistance win) {
    WdlDistance* const values = values_.data();
    const std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(vertex, [&](Vertex earlier) {
      // One branch, and a rare one: whether a vertex is open is hard to predict.
      if (values[earlier] >= win * static_cast<int>(open_moves[earlier] != 0)) return;
      values[earlier] = win;
      schedule(earlier);
    });
  }

  void spread_win(Vertex vertex, WdlDistance loss) {
    std::uint8_t* const open_moves = open_moves_.data();
    graph_.for_each_predecessor(vertex, [&](Vertex earlier) {
      const std::uint8_t left = open_moves[earlier];
      open_moves[earlier] = left - static_cast<int>(left != 0);
      if (left != 1 || values_[earlier] >= kDrawn) return;
      values_[earlier] = std::max(values_[earlier], loss);
      schedule(earlier);
    });
  }

  const Graph& graph_;
  std::vector<WdlDistance>& values_;
  std::vector<std::uint8_t> open_moves_;  // those not yet known to lose
  std::vector<std::vector<Vertex>> due_;  // by distance
};

}  // namespace orloj
