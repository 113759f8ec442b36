// Positions that tablebases cover.
#pragma once

#include <functional>
#include <random>

#include "engine/tablebase/building/sample_check.hpp"

namespace orloj {

// Of any material with up to `pieces`, for either colour.
Position random_endgame(RuleSet rules, int pieces, std::mt19937_64& random);

// Each placement of a stored material, with each side to move. Colours do not matter.
void for_each_endgame(RuleSet rules, const Material& material,
                      const std::function<void(const Position&)>& visit);

}  // namespace orloj
