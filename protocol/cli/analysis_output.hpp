// Shows a search's findings: as a table for people, and as JSON.
#pragma once

#include <string>

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "protocol/cli/output.hpp"

namespace orloj {

// The rule set, the board, the FEN and how the game stands.
std::string position_heading(const Game& game, bool coloured);
std::string analysis_columns(const Game& game);
// A row for each line. If `width` is not 0, a line loses the moves that would not fit.
std::string analysis_rows(const Game& game, const SearchReport& report, int width);
// The best move, its score in words, and its whole line.
std::string analysis_conclusion(const Game& game, const SearchReport& report);

// {"cp": 23} or {"mate": 3}
Json score_json(Score score);
Json analysis_json(const Game& game, const SearchReport& report);

}  // namespace orloj
