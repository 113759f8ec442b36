// The exhaustive search behind `go mate`. The usual search finds long wins far sooner, but its
// pruning can hide a short one at any depth, so the two take turns.
#pragma once

#include <memory>
#include <vector>

#include "engine/search/report.hpp"
#include "engine/search/shared_state.hpp"

namespace orloj {

class MateSearch {
 public:
  // Looks among `moves` for as many wins as MultiPV asks for, within the request's limit `mate`.
  static std::unique_ptr<MateSearch> make(SharedState& shared, const std::vector<Move>& moves);
  virtual ~MateSearch() = default;

  // Goes on for about so many nodes more.
  virtual void search(std::uint64_t nodes) = 0;
  // Whether it has enough wins, or has shown that there are no more.
  virtual bool is_done() const = 0;
  // The shortest first, each with its true distance.
  virtual const std::vector<Line>& wins() const = 0;
};

}  // namespace orloj
