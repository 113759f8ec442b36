// Builds the small tablebases of a rule set for the page.
#pragma once

#include <string_view>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/reply.hpp"

namespace orloj {

// The most pieces for which that takes under a minute.
constexpr int small_tablebase_pieces(const Description& rules) {
  return rules.squares == kAllSquares ? 4 : 5;
}

// Throws BadInput for a wrong request. They go to the first folder of TablebasePath. Lines with the
// `share` that is done come first, and the last has `done` and the `pieces`.
LineStream tablebase_stream(std::string_view request, const EnginePool& engines);

}  // namespace orloj
