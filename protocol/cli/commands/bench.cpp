// orloj bench: runs the fixed searches.
#include "protocol/host/bench.hpp"

#include <nlohmann/json.hpp>

#include "engine/eval/nnue_forward.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"

namespace orloj {
namespace {

int run_bench_command(const Arguments& arguments) {
  const bool json = arguments.has("json");
  const BenchOptions options{asked_rules(arguments), chosen_limits(arguments).depth};
  const auto show_line = [&](const std::string& line) {
    if (!json) print_line(line);
  };
  show_line("vector path " + std::string(vector_paths().front().name));
  const SearchReport totals = run_bench(options, show_line).value();
  show_line(bench_total_text(totals));
  if (json)
    print_json({{"nodes", totals.nodes},
                {"time", totals.time / Milliseconds(1)},
                {"nps", totals.nodes_per_second()}});
  return kExitSuccess;
}

}  // namespace

Command bench_command() {
  return {.name = "bench",
          .summary = "Run fixed searches, and give their node count and speed",
          .details =
              "It uses one thread and no tables, so the node count is the same on every run and "
              "every machine. It changes only when the search or the evaluation does.",
          .flags = shared_flags({"json"},
                                {{"variant", "NAME", "only this rule set (default: all of them)"},
                                 {"depth", "N", "search each position N plies deep"}}),
          .examples = {"orloj bench", "orloj bench --variant gothic --json"},
          .run = run_bench_command};
}

}  // namespace orloj
