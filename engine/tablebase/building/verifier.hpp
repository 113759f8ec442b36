// Proves a folder's tables right: every checksum, and every position against its successors.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/building/builder.hpp"

namespace orloj {

struct Verification {
  int sound_tables = 0;
  // Those whose checksums hold, but whose values rest on a table that is missing or faulty.
  int unproven_tables = 0;
  std::uint64_t positions = 0;  // in the sound tables, for each material with White to move
  std::vector<TableFault> faults;
};

// Throws OutOfMemory, before it starts, if the tables cannot be unpacked.
Verification verify_tables(const TableJob& job, const TableProgress& progress = {});

}  // namespace orloj
