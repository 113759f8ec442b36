// Packs a table into its three files, and unpacks it again.
#pragma once

#include <filesystem>

#include "engine/tablebase/building/table.hpp"
#include "engine/tablebase/table_file.hpp"

namespace orloj {

// The verdicts' file is written last: where it stands, the table is finished.
void save_table(const std::filesystem::path& folder, RuleSet rules, const Table& table,
                int threads);

// Fills an unused table, playing captures out into `smaller`. Returns the summaries that the files
// claim. Throws BadTableFile.
std::array<Summary, 2> load_table(const std::filesystem::path& folder, RuleSet rules,
                                  const TableSet& smaller, Table& table, int threads);

}  // namespace orloj
