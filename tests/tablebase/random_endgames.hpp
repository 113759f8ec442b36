// Seeded positions that tablebases cover.
#pragma once

#include <random>

#include "engine/tablebase/material.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

Position random_position(RuleSet rules, const Material& material, std::mt19937_64& random);
// Of any material with up to `pieces`, for either colour.
Position random_endgame(RuleSet rules, int pieces, std::mt19937_64& random);

}  // namespace orloj
