#include "engine/tablebase/building/schedule.hpp"

#include <algorithm>

#include "engine/tablebase/building/table.hpp"

namespace orloj {
namespace {

// Of smaller tables it takes all within reach, because reading one back needs those below it.
bool table_needs(const Material& table, const Material& other) {
  return other.pieces() < table.pieces() ? table.can_become(other) : table.crowns_into(other);
}

}  // namespace

std::vector<TableStep> table_schedule(const TableJob& job, const std::vector<Material>& wanted) {
  std::vector<TableStep> steps;
  for (const Material& material : table_materials(job.pieces)) {
    const bool is_wanted = std::find(wanted.begin(), wanted.end(), material) != wanted.end();
    const auto needs_it = [&](const Material& later) { return table_needs(later, material); };
    if (is_wanted || std::any_of(wanted.begin(), wanted.end(), needs_it)) {
      steps.push_back(
          {material, is_wanted, Layout::size_of(job.rules.description(), material), {}});
    }
  }
  for (const TableStep& step : steps) {
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const TableStep& later) {
      return &later == &step || table_needs(later.material, step.material);
    });
    last->done.push_back(step.material);
  }
  return steps;
}

std::size_t peak_memory(const std::vector<TableStep>& steps,
                        const std::function<std::size_t(const TableStep&)>& extra) {
  std::vector<std::size_t> lasting(Material::kKeyCount);
  std::size_t held = 0;
  std::size_t peak = 0;
  for (const TableStep& step : steps) {
    held += lasting[step.material.key()] = step.slots * Table::kLastingBytes;
    peak =
        std::max(peak, held + step.slots * Table::kPassingBytes + (step.wanted ? extra(step) : 0));
    for (const Material& material : step.done) held -= lasting[material.key()];
  }
  return peak;
}

}  // namespace orloj
