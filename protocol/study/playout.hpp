// Whether an advantage wins when the engine plays on against itself. That shows slow wins which
// lie beyond a far longer search.
#pragma once

#include <atomic>
#include <cstdint>

#include "engine/engine.hpp"

namespace orloj {

// The expected result of `side`, from 0 to 1, once its advantage is decisive or gone, or else after
// a long while. `nodes` are for each move. It clears the engine.
double playout_result(Engine& engine, Game game, Colour side, std::int64_t nodes,
                      const std::atomic<bool>* cancel);

}  // namespace orloj
