// What it takes to build one tablebase, worked out from its material alone.
#pragma once

#include "engine/tablebase/inventory.hpp"

namespace orloj {

// Estimates, the sizes in bytes.
struct BuildCosts {
  double seconds = 0;  // of one core
  std::uintmax_t memory = 0;
  std::uintmax_t disk = 0;
};

BuildCosts build_costs(const TablebaseJob& job, const Material& material, Distances distances);

}  // namespace orloj
