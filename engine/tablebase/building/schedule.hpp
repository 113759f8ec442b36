// The order in which tables pass through memory, and what that costs.
#pragma once

#include <functional>
#include <vector>

#include "engine/tablebase/inventory.hpp"

namespace orloj {

struct TableStep {
  Material material;
  bool wanted;  // if not, it is only read for the sake of a later table
  std::size_t slots;
  std::vector<Material> done;  // those that no later step needs
};

// The `wanted` tables of a job and all that they depend on, each after those that it needs.
std::vector<TableStep> table_schedule(const TableJob& job, const std::vector<Material>& wanted);

// The most bytes held at once, if a wanted table takes `extra(step)` besides its own.
std::size_t peak_memory(const std::vector<TableStep>& steps,
                        const std::function<std::size_t(const TableStep&)>& extra);

}  // namespace orloj
