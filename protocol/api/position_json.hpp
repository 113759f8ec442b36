// Tells the page all that it needs to know of moves and positions, so that it holds no rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/routes.hpp"
#include "protocol/api/fields.hpp"

namespace orloj {

// `route`, its `text` for people, the square that each hop `takes`, the hop that `crowns` the piece
// (from 1; 0 for none), and the `fen` that the move leads to.
PageJson step_json(RuleSet rules, const Position& position, const RoutedMove& routed);
// A step for each of the first moves of a line.
PageJson steps_json(RuleSet rules, Position position, const std::vector<Move>& moves);

// A game's last position: its result, and every legal route. With `play`, a move in any spelling,
// it is the position after that move, and `step` describes the move.
// With `along`, the squares of a move so far or none, hundreds of routes are `sampled`: enough of
// those that go on from there to show each next square, and each end with the moves that share it.
std::string position_answer(std::string_view request, DrawSettings draw_settings);

}  // namespace orloj
