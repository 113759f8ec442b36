// Scores for the page: from a search, or out of a saved review.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/eval/score.hpp"
#include "protocol/api/fields.hpp"

namespace orloj {

// From White's side: `cp`, `mate` in moves or `table` (1 or -1), and `wdl` in thousandths.
PageJson white_score_json(Colour turn, Score score, const Chances& chances);

// That of the first [%eval] in a move's comments, for the side that is to move after it.
std::optional<Score> score_in(const std::vector<std::string>& comments, Colour turn);

}  // namespace orloj
