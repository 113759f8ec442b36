// A second move generator, which follows docs/rules.md square by square and shares no logic with
// the engine's.
#pragma once

#include <string_view>
#include <vector>

#include "engine/variants/routes.hpp"

namespace orloj {

struct NaiveMove {
  Route route;
  Move move;
  Position after;
};

// Every legal route, so one move may come several times.
std::vector<NaiveMove> naive_routes(std::string_view rule_set, const Position& position);

}  // namespace orloj
