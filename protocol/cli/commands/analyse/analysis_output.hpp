// Shows a search's findings: as a table for people, and as JSON.
#pragma once

#include <string>

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "protocol/cli/output.hpp"

namespace orloj {

std::string analysis_columns(const Game& game);
// A row for each line. If `width` is not 0, a line loses the moves that would not fit. `ply`
// numbers the moves: it is 0 at White's move 1.
std::string analysis_rows(const Game& game, std::size_t ply, const SearchReport& report, int width);
// The best move, its score in words, and its whole line.
std::string analysis_conclusion(const Game& game, std::size_t ply, const SearchReport& report);
// How each of the moves in `chosen` compares with the best of all.
std::string comparison_text(const Game& game, const SearchReport& chosen, const Line& best);
// The side to move, the best move and its score.
std::string diagram_caption(const Game& game, const SearchReport& report);

Json analysis_json(const Game& game, const SearchReport& report);

}  // namespace orloj
