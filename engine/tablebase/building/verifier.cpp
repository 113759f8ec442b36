#include "engine/tablebase/building/verifier.hpp"

#include <algorithm>
#include <string>

#include "engine/platform/memory.hpp"
#include "engine/tablebase/building/costs.hpp"
#include "engine/tablebase/building/forward_check.hpp"
#include "engine/tablebase/building/recording.hpp"
#include "engine/tablebase/building/sample_check.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/tablebase/files/open_file.hpp"

namespace orloj {
namespace {

struct Provable {
  Material material;
  TablebaseFacts facts;
  BuildCosts costs;
};

bool holds_the_same(const TablebaseFile& file, const SolvedSection& solved, Metric metric) {
  const Section& section = solved.section;
  const Symbols right = symbols_of(solved, metric);
  const Symbols stored = file.read_section(section);
  // Beside a file of version 1, which knows no limit, only the plain DTZ can be compared.
  const bool has_limit = file.facts().limit != 0 && !solved.limited_dtz.empty();
  const Symbol compared = metric == Metric::kDtz && !has_limit ? 255 : kNoSymbol;
  bool differs = false;
  for (std::uint32_t row = 0; row < section.enemies(); ++row) {
    const std::size_t first = section.offset(0, row);
    for (std::size_t cell = first; cell < first + section.stored_movers(); ++cell) {
      differs |= right[cell] != kNoSymbol && ((right[cell] ^ stored[cell]) & compared) != 0;
    }
  }
  return !differs;
}

// Of several longest wins, the versions of the format name different ones.
bool count_the_same(const TablebaseFacts& first, const TablebaseFacts& second, bool is_even) {
  const auto figures = [](const Summary& summary) {
    return std::tuple(summary.wins, summary.draws, summary.losses, summary.dtm.plies,
                      summary.dtz.plies);
  };
  return figures(first.summaries[0]) == figures(second.summaries[0]) &&
         (is_even || figures(first.summaries[1]) == figures(second.summaries[1])) &&
         first.spoiled == second.spoiled;
}

// WDL values that agree with their successors can still be wrong, by going round in a circle. So
// the tablebase is solved again, and its distances prove the values whether or not they are stored.
// Throws BadTablebaseFile.
std::uint64_t prove(const TablebaseJob& job, const Provable& table, ProgressSum& progress) {
  BlockCache cache;
  std::vector<std::pair<Metric, std::unique_ptr<const TablebaseFile>>> files;
  for (const Metric metric : kMetrics) {
    if (!has_metric(table.facts.distances, metric)) continue;
    files.emplace_back(metric,
                       open_tablebase_file(job.folder, {job.rules, table.material, metric}, cache));
  }
  const auto fail = [](const TablebaseFile& file) {
    file.container().fail(TablebaseFault::Kind::kWrongValue);
  };
  TablebaseFacts counted;
  const std::vector<Pass> passes = passes_for(table.facts);
  for (const Pass pass : passes) {
    const auto check = [&](const SolvedPair& pair, const Successors& successors) {
      if (!agrees_with_moves(pair, successors, job.threads)) fail(*files[0].second);
      for_each_section(pair, [&](const SolvedSection& solved) {
        add_to_facts(solved, pass, counted);
        for (const auto& [metric, file] : files) {
          if (pass.finds(metric) && !holds_the_same(*file, solved, metric)) fail(*file);
        }
      });
    };
    const double work = table.costs.seconds / static_cast<double>(passes.size());
    solve_tablebase(job, table.material, pass, {check, progress.begin(table.material, work)});
  }
  if (!count_the_same(counted, table.facts, table.material.is_even())) fail(*files[0].second);
  const Summary& white = counted.summaries[0];
  return (white.wins + white.draws + white.losses) * (table.material.is_even() ? 1 : 2);
}

bool rests_on_any(const Material& material, const std::vector<Material>& faulty) {
  return std::ranges::any_of(faulty,
                             [&](const Material& other) { return material.can_become(other); });
}

void require_memory_for(const std::vector<Provable>& tables) {
  std::uintmax_t needed = 0;
  for (const Provable& table : tables) needed = std::max(needed, table.costs.memory / kMegabyte);
  const std::size_t spare = available_memory() / kMegabyte;
  if (needed <= spare) return;
  throw OutOfMemory("verifying every position takes " + std::to_string(needed) +
                    " MB of memory, and only " + std::to_string(spare) + " MB is free");
}

}  // namespace

Verification verify_tablebases(const TablebaseJob& job, const TablebaseProgress& progress,
                               std::optional<std::uint64_t> sample) {
  Verification result;
  std::vector<Material> faulty;
  std::vector<Provable> tables;
  double all_work = 0;
  for (const Material& material : tablebase_materials(job.pieces)) {
    const TablebaseState state = tablebase_state(job, material);
    result.faults.insert(result.faults.end(), state.faults.begin(), state.faults.end());
    if (!state.faults.empty() || !state.facts) {
      faulty.push_back(material);
    } else {
      tables.push_back(
          {material, *state.facts, build_costs(job, material, state.facts->distances)});
      all_work += sample ? 1 : tables.back().costs.seconds;
    }
  }
  if (!sample) require_memory_for(tables);
  ProgressSum sum(progress, all_work);
  for (const Provable& table : tables) {
    if (rests_on_any(table.material, faulty)) {
      ++result.unproven;
      continue;
    }
    try {
      if (sample)
        check_sample(job, table.material, table.facts, *sample, sum.begin(table.material, 1));
      result.positions += sample ? *sample : prove(job, table, sum);
      ++result.sound;
    } catch (const BadTablebaseFile& bad) {
      result.faults.push_back(bad.fault());
      faulty.push_back(table.material);
    }
  }
  return result;
}

}  // namespace orloj
