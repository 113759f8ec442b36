// The fixed searches whose node count is the signature of a build, and whose speed is its measure.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/engine.hpp"

namespace orloj {

struct BenchOptions {
  std::optional<RuleSet> rules = {};  // none for all of them
  std::optional<Depth> depth = {};    // in place of each position's own
  const std::atomic<bool>* stop = nullptr;
};

struct BenchSearch {
  std::string_view stage;
  Game game;
  SearchReport report;
};

// Uses an engine of its own, with one thread and no tablebases, so no option changes the count.
// Returns the sums of the nodes and the times; nothing if it was stopped.
std::optional<SearchReport> run_bench(const BenchOptions& options,
                                      const std::function<void(const BenchSearch&)>& after_each);

std::string bench_search_text(const BenchSearch& search);
// "N nodes N nps"
std::string bench_total_text(const SearchReport& totals);

}  // namespace orloj
