// Reviews a game for the page, as `annotate` does.
#pragma once

#include <string_view>

#include "protocol/api/search_stream.hpp"

namespace orloj {

// Throws BadInput for a wrong request. Lines with the `share` that is done come first. The last has
// `done`, a verdict on the `start`, each side's `accuracy`, and for each of the `moves` its
// verdict, mark, better line and refutation.
LineStream review_stream(std::string_view request, EnginePool& engines);
// For the fields of pdn/write and a `language`. The last line has the `page` of `annotate --html`.
LineStream review_page_stream(std::string_view request, EnginePool& engines);

}  // namespace orloj
