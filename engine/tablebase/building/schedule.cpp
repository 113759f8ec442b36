#include "engine/tablebase/building/schedule.hpp"

#include <algorithm>

#include "engine/tablebase/building/unpacked_tablebase.hpp"

namespace orloj {
namespace {

// Of smaller tablebases it takes all within reach, because reading one back needs those below it.
bool tablebase_needs(const Material& tablebase, const Material& other) {
  return other.pieces() < tablebase.pieces() ? tablebase.can_become(other)
                                             : tablebase.crowns_into(other);
}

}  // namespace

std::vector<TablebaseStep> tablebase_schedule(const TablebaseJob& job,
                                              const std::vector<Material>& wanted) {
  std::vector<TablebaseStep> steps;
  for (const Material& material : tablebase_materials(job.pieces)) {
    const bool is_wanted = std::find(wanted.begin(), wanted.end(), material) != wanted.end();
    const auto needs_it = [&](const Material& later) { return tablebase_needs(later, material); };
    if (is_wanted || std::any_of(wanted.begin(), wanted.end(), needs_it)) {
      steps.push_back(
          {material, is_wanted, Indexer::size_of(job.rules.description(), material), {}});
    }
  }
  for (const TablebaseStep& step : steps) {
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const TablebaseStep& later) {
      return &later == &step || tablebase_needs(later.material, step.material);
    });
    last->done.push_back(step.material);
  }
  return steps;
}

std::size_t peak_memory(const std::vector<TablebaseStep>& steps,
                        const std::function<std::size_t(const TablebaseStep&)>& extra) {
  std::vector<std::size_t> kept(Material::kKeyCount);
  std::size_t held = 0;
  std::size_t peak = 0;
  for (const TablebaseStep& step : steps) {
    held += kept[step.material.key()] = step.entries * UnpackedTablebase::kDtmBytes;
    peak = std::max(
        peak, held + step.entries * UnpackedTablebase::kDtzBytes + (step.wanted ? extra(step) : 0));
    for (const Material& material : step.done) held -= kept[material.key()];
  }
  return peak;
}

}  // namespace orloj
