// Runs one search for the page, and sends a line of JSON as each depth is done.
#pragma once

#include <string>
#include <string_view>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/api/reply.hpp"

namespace orloj {

inline constexpr int kMaxPageLines = 5;
inline constexpr Milliseconds kMaxPageSearchTime = std::chrono::minutes(10);

// Throws BadInput for a wrong request. The stream throws if no engine is free.
LineStream search_stream(std::string_view request, EnginePool& engines);
// Its one line says whether the engine `accepts` a draw from the side to move.
LineStream draw_offer_stream(std::string_view request, EnginePool& engines);

// The name by which a tab gets its engine back.
std::string tab_in(const PageJson& request);

}  // namespace orloj
