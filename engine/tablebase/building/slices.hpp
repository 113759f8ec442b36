// Cuts a tablebase into the parts that can be solved one at a time.
#pragma once

#include <span>
#include <vector>

#include "engine/tablebase/building/unpacked_tablebase.hpp"

namespace orloj {

struct Row {
  Bitboard white_men;
  Bitboard black_men;
};

// Rows that no move leaves unless it makes progress: with a row come all that its men can reach by
// stepping sideways.
using Slice = std::span<const Row>;

// The rows in which the men have advanced equally far in all. Progress leads only to earlier
// stages, so the slices of one stage do not depend on each other.
struct SliceStage {
  std::vector<Row> rows;
  std::vector<Slice> slices;
};

// In the order of solving. For even material, of two slices that differ only by colour, one is left
// out: Black to move in one is White to move in the other.
std::vector<SliceStage> tablebase_stages(const Description& rules,
                                         const UnpackedTablebase& tablebase);

// No slice of the material has more positions, both sides to move counted. Free of cost.
std::size_t largest_slice(const Description& rules, const Material& material);

}  // namespace orloj
