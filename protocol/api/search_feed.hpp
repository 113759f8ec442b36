// Runs one search for the page, and sends a line of JSON as each depth is done.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/api/http.hpp"

namespace orloj {

inline constexpr int kMaxPageLines = 5;
inline constexpr Milliseconds kMaxPageSearchTime = std::chrono::minutes(10);

// May throw, which ends the feed with an error line.
using FeedWork = std::function<void(const Feed&)>;

// Throws BadInput for a wrong request. The last line of the feed has `done`.
FeedWork search_feed(std::string_view request, EnginePool& engines);

// The name by which a tab gets its engine back.
std::string tab_in(const PageJson& request);

// From White's side: `cp`, `mate` in moves or `table` (1 or -1), and `wdl` in thousandths.
PageJson verdict_json(Colour turn, Score score, const Chances& chances);

}  // namespace orloj
