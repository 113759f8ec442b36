// Proves a folder's tablebases right: every checksum, and every position against its successors.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/building/builder.hpp"

namespace orloj {

struct Verification {
  int sound = 0;
  // Those whose checksums hold, but whose values rest on a tablebase that is missing or faulty.
  int unproven = 0;
  std::uint64_t positions = 0;  // in the sound tablebases, for each material with White to move
  std::vector<TablebaseFault> faults;
};

// Throws OutOfMemory, before it starts, if the tablebases cannot be unpacked.
Verification verify_tablebases(const TablebaseJob& job, const TablebaseProgress& progress = {});

}  // namespace orloj
