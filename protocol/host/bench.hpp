// The fixed searches whose node count is the signature of a build, and whose speed is its measure.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "engine/engine.hpp"

namespace orloj {

struct BenchOptions {
  std::optional<RuleSet> rules = {};  // none for all of them
  std::optional<Depth> depth = {};    // in place of each position's own
  const std::atomic<bool>* stop = nullptr;
};

// Uses an engine of its own, with one thread and no tablebases, so no option changes the count.
// Returns the sums of the nodes and the times; nothing if it was stopped.
std::optional<SearchReport> run_bench(const BenchOptions& options,
                                      const std::function<void(const std::string&)>& show_line);

// "N nodes N nps"
std::string bench_total_text(const SearchReport& totals);

}  // namespace orloj
