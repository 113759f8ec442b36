// Proves a folder's tablebases right: every checksum, and every position against its successors.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/tablebase/building/progress.hpp"
#include "engine/tablebase/inventory.hpp"

namespace orloj {

struct Verification {
  int sound = 0;
  // Those whose checksums hold, but whose values rest on a tablebase that is missing or faulty.
  int unproven = 0;
  // Checked in the sound tablebases, for each material with White to move.
  std::uint64_t positions = 0;
  std::vector<TablebaseFault> faults;
};

// With a `sample`, it checks only so many random positions of each tablebase. Without one it throws
// OutOfMemory, before it starts, if a tablebase cannot be solved again.
Verification verify_tablebases(const TablebaseJob& job, const TablebaseProgress& progress = {},
                               std::optional<std::uint64_t> sample = {});

}  // namespace orloj
