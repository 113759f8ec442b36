// Where self-play games begin. Level openings alone would teach little: nearly all are drawn.
#pragma once

#include <random>

#include "engine/variants/rule_set.hpp"

namespace orloj {

using Random = std::mt19937_64;

// An opening of random moves, often with men taken off first, or else a random ending. The side to
// move has a move.
Position random_start(RuleSet rules, Random& random);

}  // namespace orloj
