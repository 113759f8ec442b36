// What the endgame tables say about the root of a search.
#pragma once

#include <vector>

#include "engine/search/job.hpp"
#include "engine/search/report.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {

// The tables decide which moves keep the result. In a draw, or where distances are missing, the
// search then picks among them as though it had no tables.
class TableRoot {
 public:
  // `moves` are those to choose among.
  TableRoot(const Task& task, const std::vector<Move>& moves);

  bool is_in_tables() const { return !ranked_.empty(); }
  // Won or lost at a known distance, so that a search has nothing to add.
  bool is_settled() const;
  std::vector<Move> best_moves() const;

  // Gives the search's lines their true values, and adds worse moves if MultiPV asks for more.
  void correct(std::vector<Line>& lines, const Job& job) const;

 private:
  const Task& task_;
  std::vector<RankedMove> ranked_;
};

}  // namespace orloj
