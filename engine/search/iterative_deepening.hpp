// One thread's iterative deepening: the root's moves, searched to one depth after another.
#pragma once

#include <memory>
#include <optional>
#include <span>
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
  Stability stability() const { return stability_; }
  // Best first, one for each MultiPV. A single line includes what an unfinished depth has found.
  const std::vector<Line>& lines() const { return lines_; }
  // As in SearchReport.
  const std::optional<Line>& progress() const { return progress_; }

 private:
  struct RootMove {
    std::vector<Move> pv;
    Score score;  // as the search sees it, with the style's bias and `bonus`
    Score bonus = 0;
    bool makes_progress;
  };

  void aspiration_search(std::span<RootMove> moves, Score expected, Depth depth);
  Score search_root(std::span<RootMove> moves, Score alpha, Score beta, Depth depth);
  Score search_root_move(const RootMove& move, Score alpha, Score beta, Depth depth,
                         int move_count);
  void search_progress(Depth depth);
  void keep_lines();
  Line line_of(const RootMove& move) const;

  const SharedState& shared_;
  std::unique_ptr<SearchThread> thread_;
  // Those that have lately been best come first; the others' scores are stale.
  std::vector<RootMove> root_moves_;
  std::vector<Line> lines_;
  std::vector<Score> expected_scores_;  // one for each line, as the search sees it
  std::optional<Line> progress_;
  Score progress_bonus_ = 0;
  Depth depth_ = 0;
  Stability stability_;
};

}  // namespace orloj
