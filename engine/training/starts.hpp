// Where self-play games begin. Level openings alone would teach little: nearly all are drawn.
#pragma once

#include <random>

#include "engine/variants/rule_set.hpp"

namespace orloj {

using Random = std::mt19937_64;

// The standard's distributions differ from one library to the next; this does not.
inline int below(int limit, Random& random) { return static_cast<int>(random() % limit); }

// Neighbouring seeds do not begin alike.
Random seeded_random(std::uint64_t seed);

// Fewer than `plies` if the game ends first.
Position after_random_moves(RuleSet rules, Position position, int plies, Random& random);

// An opening of random moves, often with men taken off first, or else a random ending. The side to
// move has a move.
Position random_start(RuleSet rules, Random& random);

}  // namespace orloj
