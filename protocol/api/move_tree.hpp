// Turns a PDN game's lines into the page's list of nodes, and back. The first node is the start,
// each other names an earlier one as its `parent`, and a parent's first child continues its line.
// In a variation, a node with a `fen` and no `route` is a null move or a set-up command.
#pragma once

#include "protocol/api/fields.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

// A move with a score in its comments gets that as its `verdict`.
// Throws BadInput for a game that is too long, or has a set-up command in its main line.
PageJson nodes_json(const PdnGame& game);
// From `variant`, `fen` and `nodes`. With `plies` the game ends after so many, and the nodes beyond
// become a variation, which repeats the last move. Throws BadInput.
PdnGame game_of_nodes(const PageJson& request);

}  // namespace orloj
