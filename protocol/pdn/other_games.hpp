// Names the games that a PDN or PGN file may hold and Orloj does not play.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/pdn/splitter.hpp"

namespace orloj {

// By the number in a GameType tag: "International draughts, 10×10".
Message game_type_name(std::optional<std::int64_t> number, std::string_view game_type);
// By its notation, for a game that does not replay: chess moves, squares above 32, Black starting.
std::optional<Message> other_game_in(const RawGame& raw);
// Squares by number, and Black named before White: all that shows where there are no moves.
bool is_english_problem(const RawGame& raw);

}  // namespace orloj
