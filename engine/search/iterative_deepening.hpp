// One thread's iterative deepening: the root's moves, searched to one depth after another.
#pragma once

#include <memory>
#include <vector>

#include "engine/search/report.hpp"
#include "engine/search/search_thread.hpp"

namespace orloj {

class IterativeDeepening {
 public:
  // `moves` are those to choose among: legal, and at least one.
  IterativeDeepening(SharedState& shared, ThreadData& data, const std::vector<Move>& moves);

  // Searches to `depth`. False if it was stopped before the end.
  bool search_to(Depth depth);

  // The last depth that was finished.
  Depth depth() const { return depth_; }
  int selective_depth() const { return thread_->selective_depth(); }
  // For how many depths the best move has not changed.
  int stable_depths() const { return stable_depths_; }
  // Best first, one for each MultiPV. A single line includes what an unfinished depth has found.
  const std::vector<Line>& lines() const { return lines_; }

 private:
  void aspiration_search(std::size_t first, Depth depth);
  Score search_root(std::size_t first, Score alpha, Score beta, Depth depth);

  std::unique_ptr<SearchThread> thread_;
  Score window_;
  // One for each move. Those that have lately been best come first; the others' scores are stale.
  std::vector<Line> root_moves_;
  std::vector<Line> lines_;
  Depth depth_ = 0;
  int stable_depths_ = 0;
};

}  // namespace orloj
