// How much of a search's report is worth showing to a person. Programs get all of it.
#pragma once

#include <vector>

#include "engine/board/position.hpp"
#include "engine/search/report.hpp"

namespace orloj {

// The line's moves up to where the sides begin only to shuffle, and at least the first. A line that
// leads to a win is kept whole.
std::vector<Move> without_shuffling(Position position, const Line& line);

// Whether the report has a way forward that is not among its lines already.
bool shows_progress_apart(const SearchReport& report);

}  // namespace orloj
