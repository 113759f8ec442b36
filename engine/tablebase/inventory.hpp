// What a folder holds: how far its tables go, which files are sound, and what they count.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/material.hpp"
#include "engine/tablebase/summary.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// The tables of one rule set with up to so many pieces, and the threads that may work on them.
struct TableJob {
  std::filesystem::path folder;
  RuleSet rules;
  int pieces = kMinTablePieces;
  int threads = 1;
};

// The pieces of the largest table, judged by the names of the files alone; 0 if there is none.
int largest_table(const std::filesystem::path& folder, RuleSet rules);

// Checks every checksum of a table's three files. Empty if all is sound.
std::vector<TableFault> table_faults(const TableJob& job, const Material& material);

struct MaterialCounts {
  Material material;
  Summary summary;  // with White to move
};

struct TableStatistics {
  // For both colourings of each table whose verdicts are sound, smallest first.
  std::vector<MaterialCounts> materials;
  std::vector<TableFault> faults;
  std::uintmax_t verdict_bytes = 0;
  std::uintmax_t distance_bytes = 0;
};

TableStatistics table_statistics(const TableJob& job);

}  // namespace orloj
