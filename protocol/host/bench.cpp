#include "protocol/host/bench.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/fen.hpp"

namespace orloj {
namespace {

struct BenchPosition {
  std::string_view family;
  std::string_view stage;
  std::string_view fen;
  Depth depth;
};

constexpr std::array<BenchPosition, 8> kBenchPositions{{
    {"czech", "opening",
     "W:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,d4:Bg5,b6,d6,f6,h6,a7,c7,e7,b8,d8,f8,h8", 15},
    {"czech", "middlegame", "W:Wc1,e1,g1,d2,a3,c3,e3,g3,h4:Ba5,c5,d6,f6,h6,e7,b8,d8,f8", 16},
    {"czech", "race", "B:We1,g1,a3,e3,h4,a5:Bc3,c5,f6,h6,c7,f8", 20},
    {"czech", "kings", "W:WKc1,g1,a3,h4,Kb8:BKa1,h6,a7,f8", 13},
    {"gothic", "opening",
     "W:Wa1,b1,c1,d1,e1,f1,g1,h1,a2,b2,c2,f2,g2,h2,d3,e3:Bc6,f6,a7,b7,d7,e7,g7,h7,a8,b8,c8,d8,e8,"
     "f8,g8,h8",
     13},
    {"gothic", "middlegame",
     "B:Wb1,d1,e1,g1,b2,c2,f2,g2,c3,d3,e3,h3:Ba6,d6,e6,f6,b7,c7,f7,g7,b8,d8,e8,g8", 13},
    {"gothic", "race", "W:Wd1,f1,b2,e3,g3,a4,a5:Bh4,e5,h5,d6,f7,c8,e8", 13},
    {"gothic", "kings", "W:Wb2,g2,Kd4,e3,Kf7:BKb4,Kh4,c6,b7", 12},
}};

}  // namespace

std::optional<SearchReport> run_bench(const BenchOptions& options,
                                      const std::function<void(const std::string&)>& show_line) {
  Engine engine;
  SearchReport totals;
  for (const RuleSet rules : RuleSet::all()) {
    for (const BenchPosition& bench : kBenchPositions) {
      if (options.rules.value_or(rules) != rules || bench.family != rules.description().family) {
        continue;
      }
      Limits limits;
      limits.depth = options.depth.value_or(bench.depth);
      SearchControl control(options.stop);
      engine.clear();
      const SearchReport report =
          engine.search(Game(rules, parse_fen(rules, bench.fen)), limits, control);
      if (control.is_stopped()) return std::nullopt;
      totals.nodes += report.nodes;
      totals.time += report.time;
      show_line(fmt::format("{:<17} {:<11} depth {:>3}  nodes {:>10}  nps {:>9}", rules.name(),
                            bench.stage, report.depth, report.nodes, report.nodes_per_second()));
    }
  }
  return totals;
}

std::string bench_total_text(const SearchReport& totals) {
  return fmt::format("{} nodes {} nps", totals.nodes, totals.nodes_per_second());
}

}  // namespace orloj
