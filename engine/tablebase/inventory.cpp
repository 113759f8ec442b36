#include "engine/tablebase/inventory.hpp"

#include <set>

#include "engine/tablebase/table_file.hpp"

namespace orloj {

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
  TableStatistics statistics;
  PageBudget budget;
  for (const Material& material : table_materials(job.pieces)) {
    try {
      const TableFile file(job.folder, {job.rules, material, Content::kVerdicts}, budget);
      file.check_every_block();
      statistics.materials.push_back({material, file.summaries()[0]});
      if (!material.is_even()) {
        statistics.materials.push_back({material.swapped(), file.summaries()[1]});
      }
      statistics.verdict_bytes += file.size();
    } catch (const BadTableFile& bad) {
      statistics.faults.push_back(bad.fault());
    }
    for (const Content content : {Content::kMovesToEnd, Content::kPliesToProgress}) {
      std::error_code absent;
      const auto size = file_size(job.folder / FileId{job.rules, material, content}.name(), absent);
      statistics.distance_bytes += absent ? 0 : size;
    }
  }
  return statistics;
}

}  // namespace orloj
