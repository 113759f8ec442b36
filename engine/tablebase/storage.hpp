// Packs a table into its three files, and unpacks it again.
#pragma once

#include <filesystem>

#include "engine/tablebase/table.hpp"
#include "engine/tablebase/table_file.hpp"

namespace orloj {

// A verdict's two bits, from the byte that holds them.
constexpr Verdict unpacked_verdict(std::uint8_t byte, std::size_t slot) {
  return static_cast<Verdict>((byte >> (slot % 4 * 2) & 3) - 1);
}

// The winner makes the last move, so a win takes an odd number of plies and a loss an even one.
constexpr int unpacked_plies_to_end(std::uint8_t moves, Verdict verdict) {
  return 2 * moves + static_cast<int>(verdict == Verdict::kWin);
}

// The verdicts' file is written last: where it stands, the table is finished.
void save_table(const std::filesystem::path& folder, RuleSet rules, const Table& table,
                int threads);

// Fills an unused table, playing captures out into `smaller`. Returns the summaries that the files
// claim. Throws BadTableFile.
std::array<Summary, 2> load_table(const std::filesystem::path& folder, RuleSet rules,
                                  const TableSet& smaller, Table& table, int threads);

}  // namespace orloj
