// What a folder holds: how far its tablebases go, which files are sound, and what they count.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "engine/tablebase/files/file_id.hpp"
#include "engine/tablebase/values/fault.hpp"

namespace orloj {

// The tablebases of one rule set with up to so many pieces, and the threads that may work on them.
struct TablebaseJob {
  std::filesystem::path folder;
  RuleSet rules;
  int pieces = kMinTablebasePieces;
  int threads = 1;
};

// The names in some folders, which need not exist.
class TablebaseListing {
 public:
  // There must be at least one. Of files with the same name, that of the first folder counts.
  explicit TablebaseListing(const std::vector<std::filesystem::path>& folders);

  bool has(const FileId& id) const { return folders_.contains(id.name()); }
  // The first of all for a file that none has.
  const std::filesystem::path& folder_of(const FileId& id) const;
  // The pieces of the largest tablebase; 0 if there is none.
  int most_pieces(RuleSet rules) const;

 private:
  std::filesystem::path first_;
  std::map<std::filesystem::path, std::filesystem::path> folders_;  // by the name of a file
};

inline int largest_tablebase(const std::filesystem::path& folder, RuleSet rules) {
  return TablebaseListing({folder}).most_pieces(rules);
}

struct TablebaseState {
  std::optional<TablebaseFacts> facts;  // if its WDL file is sound
  std::array<bool, kMetrics.size()> is_sound{};
  // A file is missing only if the WDL file says that it was built.
  std::vector<TablebaseFault> faults;

  bool has(Metric metric) const { return is_sound[static_cast<std::size_t>(metric)]; }
};

enum class Check { kHeaders, kEveryBlock };

TablebaseState tablebase_state(const TablebaseJob& job, const Material& material,
                               Check check = Check::kEveryBlock);

// The fewest that any sound tablebase of the job has; all, if there is none.
Distances built_distances(const TablebaseJob& job);

// With White to move.
struct MaterialCounts {
  Material material;
  Summary summary;
  Spoiled spoiled;
  int limit;  // that spoils them; 0 if the files do not say
  bool has_dtm;
};

struct TablebaseStatistics {
  // For both colourings of each tablebase whose WDL values are sound, smallest first.
  std::vector<MaterialCounts> materials;
  std::vector<TablebaseFault> faults;
  std::uintmax_t wdl_bytes = 0;
  std::uintmax_t distance_bytes = 0;
};

TablebaseStatistics tablebase_statistics(const TablebaseJob& job);
TablebaseStatistics tablebase_statistics(const TablebaseJob& job,
                                         const std::vector<Material>& materials);

}  // namespace orloj
