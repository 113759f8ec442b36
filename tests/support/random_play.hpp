// Seeded random positions and games.
#pragma once

#include <random>
#include <vector>

#include "engine/game/game.hpp"

namespace orloj {

// Any number of men and kings that a FEN may hold, either side to move, and no quiet plies.
Position random_position(RuleSet rules, std::mt19937_64& random);
// From the start, until a side has no move or `most_plies` have been played.
Game random_game(RuleSet rules, std::mt19937_64& random, int most_plies = 200);
// About half are random positions, and half come from random games. The same on every call.
std::vector<Position> sample_positions(RuleSet rules, std::size_t size);

}  // namespace orloj
