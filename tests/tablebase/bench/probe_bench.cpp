// The processor time of probes into the largest tablebases in a folder: probe_bench VARIANT FOLDER
#include <fmt/format.h>

#include <ctime>

#include "engine/tablebase/tablebases.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {
namespace {

std::vector<Position> quiet_endgames(const Tablebases& tablebases, std::size_t size) {
  std::mt19937_64 random(1);
  std::vector<Position> positions;
  while (positions.size() < size) {
    const Position position = random_endgame(tablebases.rules(), tablebases.max_pieces(), random);
    if (count(position.occupied()) == tablebases.max_pieces() &&
        !tablebases.rules().can_capture(position)) {
      positions.push_back(position);
    }
  }
  return positions;
}

// Makes `calls` calls, going round the first `distinct` positions.
template <typename Probe>
void time_probes(const char* name, const std::vector<Position>& positions, std::size_t distinct,
                 std::size_t calls, const Probe& probe_wdl) {
  std::size_t answered = 0;
  const std::clock_t start = std::clock();
  for (std::size_t call = 0; call < calls; ++call)
    answered += probe_wdl(positions[call % distinct]);
  const double microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  fmt::print("{:24} {:9.3f} us each, {} of {} answered\n", name,
             microseconds / static_cast<double>(calls), answered, calls);
}

void time_tablebases(const Tablebases& tablebases) {
  const std::vector<Position> positions = quiet_endgames(tablebases, 1'000'000);
  const auto wdl = [&](const Position& position) {
    return tablebases.probe_wdl(position).has_value();
  };
  // The first round also opens the files, and reads the head of each section.
  const std::size_t half = positions.size() / 2;
  time_probes("WDL, first round", positions, half, half, wdl);
  time_probes("WDL, not cached", {positions.rbegin(), positions.rend()}, half, half, wdl);
  time_probes("WDL, cached", positions, 256, 5'000'000, wdl);
  time_probes("ranking a root's moves", positions, 1000, 1000, [&](const Position& position) {
    return !tablebases.rank_moves(Game(tablebases.rules(), position)).empty();
  });
}

}  // namespace
}  // namespace orloj

int main(int argc, char** argv) {
  const auto rules = argc == 3 ? orloj::RuleSet::named(argv[1]) : std::nullopt;
  if (rules) {
    const orloj::Tablebases tablebases(argv[2], *rules);
    if (tablebases.max_pieces() > 0) {
      orloj::time_tablebases(tablebases);
      return 0;
    }
  }
  fmt::print(stderr, "usage: probe_bench VARIANT FOLDER, with tables in that folder\n");
  return 2;
}
