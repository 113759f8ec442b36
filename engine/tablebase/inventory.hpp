// What a folder holds: how far its tablebases go, which files are sound, and what they count.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/material.hpp"
#include "engine/tablebase/summary.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// The tablebases of one rule set with up to so many pieces, and the threads that may work on them.
struct TablebaseJob {
  std::filesystem::path folder;
  RuleSet rules;
  int pieces = kMinTablebasePieces;
  int threads = 1;
};

// The pieces of the largest tablebase, judged by the names of the files alone; 0 if there is none.
int largest_tablebase(const std::filesystem::path& folder, RuleSet rules);

// Checks every checksum of a tablebase's three files. Empty if all is sound.
std::vector<TablebaseFault> tablebase_faults(const TablebaseJob& job, const Material& material);

struct MaterialCounts {
  Material material;
  Summary summary;  // with White to move
};

struct TablebaseStatistics {
  // For both colourings of each tablebase whose WDL values are sound, smallest first.
  std::vector<MaterialCounts> materials;
  std::vector<TablebaseFault> faults;
  std::uintmax_t wdl_bytes = 0;
  std::uintmax_t distance_bytes = 0;
};

TablebaseStatistics tablebase_statistics(const TablebaseJob& job);

}  // namespace orloj
