// Writes reviewed games as one HTML page that needs no other file and no network.
#pragma once

#include <string>
#include <string_view>

#include "protocol/pages/language.hpp"
#include "protocol/pdn/entry.hpp"
#include "protocol/review/review.hpp"

namespace orloj {

// Near the start of every such page, and of nothing else.
inline constexpr std::string_view kReviewPageSignature = ": reviewed by Orloj</title>";

// The games follow it one by one. Nothing has to close the page, so it is whole after each.
std::string review_page_head(std::string_view title, Language language);
// `review` is null for a game with a fault, which is shown up to there.
std::string review_page_game(const PdnEntry& entry, const GameReview* review);

}  // namespace orloj
