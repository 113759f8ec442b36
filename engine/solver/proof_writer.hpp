// Writes a strategy down as the answers that a proof holds.
#pragma once

#include <functional>
#include <vector>

#include "engine/solver/closure.hpp"

namespace orloj {

// `choice(position)` must know each position in which the claimant has a choice.
std::vector<std::uint32_t> written_strategy(Prover& prover, const Position& root, Colour claimant,
                                            const std::function<Choice(const Position&)>& choice);

}  // namespace orloj
