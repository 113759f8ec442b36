// Checks solved positions by playing their moves with the generator that the search uses, and so
// shares nothing with the solver but the numbering of positions.
#pragma once

#include "engine/tablebase/building/slice.hpp"

namespace orloj {

bool agrees_with_moves(const SolvedPair& pair, const Successors& successors, int threads);

}  // namespace orloj
