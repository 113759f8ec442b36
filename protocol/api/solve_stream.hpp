// Proves a position for the page, as `solve` does.
#pragma once

#include <string_view>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/reply.hpp"

namespace orloj {

// Throws BadInput for a wrong request. Each line has the `nodes` so far, and what `white` and
// `black` are proved to force. The last has `done`, the `steps` of the main line, and `exact`:
// whether the result is settled, and stands under the draws by counting.
LineStream solve_stream(std::string_view request, EnginePool& engines);

}  // namespace orloj
