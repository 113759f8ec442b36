// Says how a game stands: who has won, and why.
#pragma once

#include <string>
#include <string_view>

#include "engine/game/game.hpp"

namespace orloj {

// "1-0", "0-1", "1/2-1/2" or "*"
std::string_view result_text(Result result);
// "no-moves", "repetition", "no-progress", "few-pieces" or "none"
std::string_view reason_name(Reason reason);

// For people, with no final stop: "White wins: Black has no pieces left", or "White to move".
std::string outcome_text(const Game& game);

}  // namespace orloj
