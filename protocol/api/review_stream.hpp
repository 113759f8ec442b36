// Reviews a game for the page, as `annotate` does.
#pragma once

#include <string_view>

#include "protocol/api/search_stream.hpp"

namespace orloj {

// Throws BadInput for a wrong request. Lines with the `share` that is done come first. The last has
// `done`, a verdict on the `start`, and for each of the `moves` its verdict, mark and better line.
LineStream review_stream(std::string_view request, EnginePool& engines);

}  // namespace orloj
