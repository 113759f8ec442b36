// Checks random positions of a tablebase against their moves, through the probes that play uses.
#pragma once

#include <functional>
#include <random>

#include "engine/tablebase/inventory.hpp"

namespace orloj {

// Each placement is as likely as any other, and so is each side to move.
Position random_position(RuleSet rules, const Material& material, std::mt19937_64& random);

// The same positions every time, none with a capture pending. Throws BadTablebaseFile.
void check_sample(const TablebaseJob& job, const Material& material, const TablebaseFacts& facts,
                  std::uint64_t positions, const std::function<void(double share)>& add_progress);

}  // namespace orloj
