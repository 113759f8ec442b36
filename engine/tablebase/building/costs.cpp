#include "engine/tablebase/building/costs.hpp"

#include <algorithm>
#include <numeric>

#include "engine/platform/memory.hpp"
#include "engine/tablebase/building/solver.hpp"

namespace orloj {
namespace {

// For each cell: measured on the sets in docs/tablebases.md, and rounded up.
constexpr double kSecondsForAPass = 60e-9;
constexpr double kWdlBytes = 0.02;
constexpr double kDtzBytes = 0.06;
constexpr double kDtmBytes = 0.12;

struct SideSizes {
  double all;
  double stage;  // the largest

  SideSizes(const Description& rules, int men, int kings) {
    const std::vector<double> stages = SideIndex::stage_sizes(rules, men, kings);
    all = std::accumulate(stages.begin(), stages.end(), 0.0);
    stage = std::ranges::max(stages);
  }
};

// The placements with a crowned man, against those without.
double crowned_share(const Description& rules, int men, int kings) {
  if (men == 0) return 0;
  return SideSizes(rules, men - 1, kings + 1).stage / SideSizes(rules, men, kings).stage;
}

double block_size(const Description& rules, int kings, double stage) {
  constexpr double kLargest = 4e9;
  return SideBlock::usual_size(rules, binomial(count(rules.squares), kings),
                               static_cast<std::uint32_t>(std::min(stage, kLargest)));
}

// The cells of smaller tablebases that captures reach, as those of a crowned man's do too.
double captured_cells(const Description& rules, const Material& material) {
  double cells = 0;
  for (const Material& smaller : tablebase_materials(material.pieces() - 1)) {
    const int more_kings =
        smaller.white_kings + smaller.black_kings - material.white_kings - material.black_kings;
    if (!material.can_become(smaller) || more_kings > 2) continue;
    const double sides = smaller.is_even() || more_kings == 2 ? 1 : 2;
    cells += sides * SideSizes(rules, smaller.white_men, smaller.white_kings).all *
             SideSizes(rules, smaller.black_men, smaller.black_kings).all;
  }
  return cells;
}

double peak_memory(const TablebaseJob& job, const Material& material, Distances distances) {
  constexpr double kMoveBytesForAPiece = 48;
  constexpr double kNarrowestRow = 32;
  const Description& rules = job.rules.description();
  const SideSizes white(rules, material.white_men, material.white_kings);
  const SideSizes black(rules, material.black_men, material.black_kings);
  const double section = white.stage * black.stage;
  const double crowned = crowned_share(rules, material.white_men, material.white_kings) +
                         crowned_share(rules, material.black_men, material.black_kings);
  const double last_stage = material.white_men > 0 ? white.stage * black.all : 0;
  const double successors = captured_cells(rules, material) + last_stage +
                            section * crowned * (distances == Distances::kAll ? 2 : 1) +
                            (material.black_men > 0 ? section : 0);
  const double slice =
      block_size(rules, material.white_kings, white.stage) *
      std::max(block_size(rules, material.black_kings, black.stage), kNarrowestRow);
  const double slices = slice > kLargestSliceForOneThread ? slice : slice * job.threads;
  const double moves = kMoveBytesForAPiece * (white.stage * (material.white_pieces() + 1) +
                                              black.all * (material.black_pieces() + 1));
  // A pair is solved in slices, and then turned into symbols.
  const double pair = 2 * section * (sizeof(Value) + 1) +
                      std::max(2 * slices * kSliceBytes, section * sizeof(Symbol));
  // The allocator keeps some of what is freed.
  constexpr double kSlack = 1.15;
  return 16 * kMegabyte + kSlack * (successors * sizeof(Value) + pair + moves);
}

}  // namespace

BuildCosts build_costs(const TablebaseJob& job, const Material& material, Distances distances) {
  const Description& rules = job.rules.description();
  const double cells = SideSizes(rules, material.white_men, material.white_kings).all *
                       SideSizes(rules, material.black_men, material.black_kings).all *
                       (material.is_even() ? 1 : 2);
  const bool has_dtm = has_metric(distances, Metric::kDtm);
  const double bytes =
      kWdlBytes + (has_metric(distances, Metric::kDtz) ? kDtzBytes : 0) + (has_dtm ? kDtmBytes : 0);
  return {cells * kSecondsForAPass * (has_dtm ? 2 : 1),
          static_cast<std::uintmax_t>(peak_memory(job, material, distances)),
          static_cast<std::uintmax_t>(cells * bytes)};
}

}  // namespace orloj
