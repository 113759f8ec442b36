// Solves a tablebase from its most advanced stages back, holding only what later stages need.
#pragma once

#include <functional>

#include "engine/tablebase/building/slice.hpp"
#include "engine/tablebase/inventory.hpp"

namespace orloj {

// Threads take a slice each up to this many cells, and share a larger one, which saves memory.
inline constexpr std::size_t kLargestSliceForOneThread = std::size_t{1} << 22;

struct SolverListener {
  // Given each pair of sections, in an order that the number of threads does not change, and all
  // that its moves lead to. With even material the two can be one and the same section.
  std::function<void(const SolvedPair& pair, const Successors& successors)> solved;
  // Told each share of the pass as it is done, from any thread.
  std::function<void(double share)> add_progress;
};

// Those that make a tablebase with this limit and these distances.
std::vector<Pass> passes_for(const TablebaseFacts& facts);

// Of up to `threads`, those worth using on so many cells.
int threads_for(std::size_t cells, int threads);

// The tablebases that the material can become must be in the job's folder. Throws
// BadTablebaseFile.
void solve_tablebase(const TablebaseJob& job, const Material& material, Pass pass,
                     const SolverListener& listener);

// Calls `visit(solved)` for each section of a pair, once.
void for_each_section(const SolvedPair& pair, const auto& visit) {
  visit(pair[0]);
  if (pair[1].section != pair[0].section) visit(pair[1]);
}

}  // namespace orloj
