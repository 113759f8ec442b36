// How hard a move is to find.
#pragma once

#include <vector>

#include "engine/engine.hpp"

namespace orloj {

// The depth from which a search keeps to this move, or `most` + 1. It clears the engine.
Depth depth_to_find(Engine& engine, const Game& game, const Move& move, Depth most);

// Whether the side to move gives up more in this line than a plain exchange does: two pieces, or
// one that it does not take back at once.
bool is_sacrifice(const std::vector<Move>& line);

}  // namespace orloj
