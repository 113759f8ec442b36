// Root probing: what the tablebases say about the moves that a search chooses among.
#pragma once

#include <vector>

#include "engine/search/report.hpp"
#include "engine/search/shared_state.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {

// The tablebases decide which moves keep the result. In a draw, or where distances are missing, the
// search then picks among them.
class TablebaseRoot {
 public:
  // `moves` are those to choose among.
  TablebaseRoot(const SearchRequest& request, const std::vector<Move>& moves);

  bool is_in_tablebases() const { return !ranked_.empty(); }
  // Won or lost at a known distance, so that a search has nothing to add.
  bool is_settled() const;
  // In the tablebases with nothing left to learn about the distance to a win.
  bool is_exact() const {
    return is_settled() || (is_in_tablebases() && ranked_[0].outcome != Wdl::kWin);
  }
  // Won or lost, but the search has to find the way. In a draw it does better without probes, as
  // they would make all drawing moves look alike.
  bool needs_probes() const { return !is_settled() && ranked_[0].outcome != Wdl::kDraw; }
  std::vector<Move> best_moves() const;

  // Gives the search's lines their true values, and adds worse moves if MultiPV asks for more.
  void correct(SearchReport& report, const SharedState& shared) const;

 private:
  Line line_of(const RankedMove& ranked) const;

  const SearchRequest& request_;
  std::vector<RankedMove> ranked_;
  std::optional<Wdl> outcome_;  // of the game, if that is certain
};

}  // namespace orloj
