// Turns the words of `go` into limits for a search of one position.
#pragma once

#include <string>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/search/limits.hpp"
#include "protocol/uci/request.hpp"

namespace orloj {

// Adds to `faults` a line for each word that is of no use in this position.
Limits limits_of(const GoWords& go, const Game& game, std::vector<std::string>& faults);

}  // namespace orloj
