// Packs a tablebase into its three files, and unpacks it again.
#pragma once

#include <filesystem>

#include "engine/tablebase/building/unpacked_tablebase.hpp"
#include "engine/tablebase/tablebase_file.hpp"

namespace orloj {

// The WDL file is written last: where it stands, the tablebase is finished.
void save_tablebase(const std::filesystem::path& folder, RuleSet rules,
                    const UnpackedTablebase& tablebase, int threads);

// Fills an unused tablebase, playing captures out into `smaller`. Returns the summaries that the
// files claim. Throws BadTablebaseFile.
std::array<Summary, 2> load_tablebase(const std::filesystem::path& folder, RuleSet rules,
                                      const UnpackedSet& smaller, UnpackedTablebase& tablebase,
                                      int threads);

}  // namespace orloj
