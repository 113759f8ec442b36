#include "engine/tablebase/inventory.hpp"

#include <set>

#include "engine/platform/threads.hpp"
#include "engine/tablebase/table_file.hpp"

namespace orloj {
namespace {

TableStatistics one_table_statistics(const TableJob& job, const Material& material) {
  TableStatistics statistics;
  try {
    PageBudget budget;
    const TableFile file(job.folder, {job.rules, material, Content::kVerdicts}, budget);
    file.check_every_block();
    statistics.materials.push_back({material, file.summaries()[0]});
    if (!material.is_even())
      statistics.materials.push_back({material.swapped(), file.summaries()[1]});
    statistics.verdict_bytes = file.size();
  } catch (const BadTableFile& bad) {
    statistics.faults.push_back(bad.fault());
  }
  for (const Content content : {Content::kMovesToEnd, Content::kPliesToProgress}) {
    std::error_code absent;
    const auto size = file_size(job.folder / FileId{job.rules, material, content}.name(), absent);
    statistics.distance_bytes += absent ? 0 : size;
  }
  return statistics;
}

}  // namespace

int largest_table(const std::filesystem::path& folder, RuleSet rules) {
  std::set<std::filesystem::path> names;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    names.insert(entry->path().filename());
  }
  if (names.empty()) return 0;
  int pieces = 0;
  for (const Material& material : table_materials(kMaxTablePieces)) {
    for (const Content content : kContents) {
      if (names.contains(FileId{rules, material, content}.name())) pieces = material.pieces();
    }
  }
  return pieces;
}

std::vector<TableFault> table_faults(const TableJob& job, const Material& material) {
  std::vector<TableFault> faults;
  PageBudget budget;
  for (const Content content : kContents) {
    try {
      TableFile(job.folder, {job.rules, material, content}, budget).check_every_block();
    } catch (const BadTableFile& bad) {
      faults.push_back(bad.fault());
    }
  }
  return faults;
}

TableStatistics table_statistics(const TableJob& job) {
  const std::vector<Material> materials = table_materials(job.pieces);
  std::vector<TableStatistics> parts(materials.size());
  for_each_index(materials.size(), job.threads, [&](std::size_t index) {
    parts[index] = one_table_statistics(job, materials[index]);
  });
  TableStatistics all;
  for (const TableStatistics& part : parts) {
    all.materials.insert(all.materials.end(), part.materials.begin(), part.materials.end());
    all.faults.insert(all.faults.end(), part.faults.begin(), part.faults.end());
    all.verdict_bytes += part.verdict_bytes;
    all.distance_bytes += part.distance_bytes;
  }
  return all;
}

}  // namespace orloj
