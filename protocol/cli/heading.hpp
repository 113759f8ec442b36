// How output for people begins: with the rule set in use, and the position in hand.
#pragma once

#include <string>

#include "engine/game/game.hpp"

namespace orloj {

// "Gothic Checkers (gothic)"
std::string rules_heading(RuleSet rules);
// That, the board, the FEN and how the game stands.
std::string position_heading(const Game& game, bool coloured);

}  // namespace orloj
