// Shows what the solver has proved: in words for people, and as JSON.
#pragma once

#include <string>

#include "engine/solver/solver.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/targets.hpp"

namespace orloj {

// Adds `value` and `claims`.
void add_claims(Json& object, const Claims& claims, Colour turn);

std::string solution_text(const AnalysisTarget& target, const Solution& solution);
Json solution_json(const AnalysisTarget& target, const Solution& solution, bool with_moves);

}  // namespace orloj
