// Rebuilds the squares that a move passes through, which only text and pictures need.
#pragma once

#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

// The squares that the piece stands on, from its start through every landing.
using Route = std::vector<Square>;

struct RoutedMove {
  Move move;
  Route route;
};

// Routes come in the order of their text (a1, a2 ... h8), and the first stands for its move.

// Every route of a legal move.
std::vector<Route> routes_of(RuleSet rules, const Position& position, const Move& move);
// The first route of a legal move.
Route route_of(RuleSet rules, const Position& position, const Move& move);
// Every legal move, with its first route.
std::vector<RoutedMove> routed_moves(RuleSet rules, const Position& position);
// Every legal route, with its move.
std::vector<RoutedMove> all_routes(RuleSet rules, const Position& position);

}  // namespace orloj
