// Writes games by the rules that PDN 3.0 sets for writers, in UTF-8.
#pragma once

#include <string>
#include <vector>

#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

struct RawGame;

// Ends with a blank line, so that games can be joined. Throws BadInput for a game that has grown
// past a limit of the reader's.
std::string pdn_text(const PdnGame& game);
// A game that could not be replayed, with its words as they were.
std::string pdn_text(const RawGame& raw);
// Prose, as lines that start with %.
std::string pdn_line_comments(const std::vector<std::string>& lines);

// The start and the end; the squares between only if another move has the same two.
std::string pdn_move_text(RuleSet rules, const Position& position, const Move& move);

}  // namespace orloj
