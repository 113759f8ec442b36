// Puts a review into words, and writes it into a game as marks, comments and variations.
#pragma once

#include <string>
#include <string_view>

#include "protocol/review/review.hpp"

namespace orloj {

// "", "?!", "?", "??" or "!"
std::string_view judgement_mark(Judgement judgement);
// "", "Inaccuracy", "Mistake", "Blunder" or "Only move"
std::string_view judgement_name(Judgement judgement);

// For White, in men: "+0.23", or "#5" and "#-5" for the moves to the end.
std::string white_score_text(const Assessment& assessment);
// "White wins in 5", "Black wins" or "draw" where the result is certain; otherwise empty.
std::string certain_result_text(const Assessment& assessment);
// "Mistake: White's expected result falls from 52% to 31%. Better was c3-d4."
std::string advice_text(RuleSet rules, const Position& position, const ReviewedMove& move);

// Takes out what annotate() added, and nothing else.
void remove_annotations(PdnGame& game);
// Replaces an earlier review. A mark that the move already has is kept.
void annotate(PdnGame& game, const GameReview& review);

}  // namespace orloj
