// Puzzles for the page, each as `puzzles --json` gives one. Both functions throw BadInput.
#pragma once

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/reply.hpp"

namespace orloj {

// The built-in `puzzles` of a `variant`.
std::string puzzles_answer(std::string_view request);
// For a file of games, with the `tab` in the query. A line for each `game` has its `puzzles`, or
// its `fault`, and the `share` that is done.
LineStream puzzle_stream(std::string_view text, std::string_view query, EnginePool& engines);

}  // namespace orloj
