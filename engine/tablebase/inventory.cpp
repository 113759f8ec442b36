#include "engine/tablebase/inventory.hpp"

#include "engine/platform/threads.hpp"
#include "engine/tablebase/files/open_file.hpp"

namespace orloj {
namespace {

// Throws BadTablebaseFile.
TablebaseFacts checked_facts(const std::filesystem::path& folder, const FileId& id, Check check) {
  BlockCache unused;
  const auto file = open_tablebase_file(folder, id, unused);
  if (check == Check::kEveryBlock) file->check_every_block();
  return file->facts();
}

TablebaseStatistics one_tablebase_statistics(const TablebaseJob& job, const Material& material) {
  TablebaseStatistics statistics;
  const auto size_of = [&](Metric metric) {
    std::error_code absent;
    const auto size = file_size(job.folder / FileId{job.rules, material, metric}.name(), absent);
    return absent ? 0 : size;
  };
  try {
    const TablebaseFacts facts =
        checked_facts(job.folder, {job.rules, material, Metric::kWdl}, Check::kEveryBlock);
    for (std::size_t side = 0; side < (material.is_even() ? 1 : 2); ++side) {
      statistics.materials.push_back(
          {side == 0 ? material : material.swapped(), facts.summaries[side], facts.spoiled[side],
           static_cast<int>(facts.limit), facts.distances == Distances::kAll});
    }
    statistics.wdl_bytes = size_of(Metric::kWdl);
  } catch (const BadTablebaseFile& bad) {
    statistics.faults.push_back(bad.fault());
  }
  statistics.distance_bytes = size_of(Metric::kDtm) + size_of(Metric::kDtz);
  return statistics;
}

}  // namespace

TablebaseListing::TablebaseListing(const std::vector<std::filesystem::path>& folders)
    : first_(folders.at(0)) {
  for (const std::filesystem::path& folder : folders) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      folders_.try_emplace(entry->path().filename(), folder);
    }
  }
}

const std::filesystem::path& TablebaseListing::folder_of(const FileId& id) const {
  const auto found = folders_.find(id.name());
  return found == folders_.end() ? first_ : found->second;
}

int TablebaseListing::most_pieces(RuleSet rules) const {
  if (folders_.empty()) return 0;
  int pieces = 0;
  for (const Material& material : tablebase_materials(kMaxTablebasePieces)) {
    for (const Metric metric : kMetrics) {
      if (has({rules, material, metric})) pieces = material.pieces();
    }
  }
  return pieces;
}

TablebaseState tablebase_state(const TablebaseJob& job, const Material& material, Check check) {
  TablebaseState state;
  for (const Metric metric : kMetrics) {
    try {
      const TablebaseFacts facts = checked_facts(job.folder, {job.rules, material, metric}, check);
      if (metric == Metric::kWdl) state.facts = facts;
      state.is_sound[static_cast<std::size_t>(metric)] = true;
    } catch (const BadTablebaseFile& bad) {
      const Distances built = state.facts ? state.facts->distances : Distances::kNone;
      if (bad.fault().kind != TablebaseFault::Kind::kMissing || has_metric(built, metric)) {
        state.faults.push_back(bad.fault());
      }
    }
  }
  return state;
}

Distances built_distances(const TablebaseJob& job) {
  Distances fewest = Distances::kAll;
  for (const Material& material : tablebase_materials(job.pieces)) {
    const std::optional<TablebaseFacts> facts =
        tablebase_state(job, material, Check::kHeaders).facts;
    if (facts) fewest = std::min(fewest, facts->distances);
  }
  return fewest;
}

TablebaseStatistics tablebase_statistics(const TablebaseJob& job) {
  return tablebase_statistics(job, tablebase_materials(job.pieces));
}

TablebaseStatistics tablebase_statistics(const TablebaseJob& job,
                                         const std::vector<Material>& materials) {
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
