#include "engine/tablebase/inventory.hpp"

#include <set>

#include "engine/platform/threads.hpp"
#include "engine/tablebase/tablebase_file.hpp"

namespace orloj {
namespace {

TablebaseStatistics one_tablebase_statistics(const TablebaseJob& job, const Material& material) {
  TablebaseStatistics statistics;
  try {
    PageBudget budget;
    const TablebaseFile file(job.folder, {job.rules, material, Metric::kWdl}, budget);
    file.check_every_block();
    statistics.materials.push_back({material, file.summaries()[0]});
    if (!material.is_even())
      statistics.materials.push_back({material.swapped(), file.summaries()[1]});
    statistics.wdl_bytes = file.size();
  } catch (const BadTablebaseFile& bad) {
    statistics.faults.push_back(bad.fault());
  }
  for (const Metric metric : {Metric::kDtm, Metric::kDtz}) {
    std::error_code absent;
    const auto size = file_size(job.folder / FileId{job.rules, material, metric}.name(), absent);
    statistics.distance_bytes += absent ? 0 : size;
  }
  return statistics;
}

}  // namespace

int largest_tablebase(const std::filesystem::path& folder, RuleSet rules) {
  std::set<std::filesystem::path> names;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    names.insert(entry->path().filename());
  }
  if (names.empty()) return 0;
  int pieces = 0;
  for (const Material& material : tablebase_materials(kMaxTablebasePieces)) {
    for (const Metric metric : kMetrics) {
      if (names.contains(FileId{rules, material, metric}.name())) pieces = material.pieces();
    }
  }
  return pieces;
}

std::vector<TablebaseFault> tablebase_faults(const TablebaseJob& job, const Material& material) {
  std::vector<TablebaseFault> faults;
  PageBudget budget;
  for (const Metric metric : kMetrics) {
    try {
      TablebaseFile(job.folder, {job.rules, material, metric}, budget).check_every_block();
    } catch (const BadTablebaseFile& bad) {
      faults.push_back(bad.fault());
    }
  }
  return faults;
}

TablebaseStatistics tablebase_statistics(const TablebaseJob& job) {
  const std::vector<Material> materials = tablebase_materials(job.pieces);
  std::vector<TablebaseStatistics> parts(materials.size());
  for_each_index(materials.size(), job.threads, [&](std::size_t index) {
    parts[index] = one_tablebase_statistics(job, materials[index]);
  });
  TablebaseStatistics all;
  for (const TablebaseStatistics& part : parts) {
    all.materials.insert(all.materials.end(), part.materials.begin(), part.materials.end());
    all.faults.insert(all.faults.end(), part.faults.begin(), part.faults.end());
    all.wdl_bytes += part.wdl_bytes;
    all.distance_bytes += part.distance_bytes;
  }
  return all;
}

}  // namespace orloj
