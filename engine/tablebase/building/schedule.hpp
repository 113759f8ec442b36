// The order in which tablebases pass through memory, and what that costs.
#pragma once

#include <functional>
#include <vector>

#include "engine/tablebase/inventory.hpp"

namespace orloj {

struct TablebaseStep {
  Material material;
  bool wanted;  // if not, it is only read for the sake of a later tablebase
  std::size_t entries;
  std::vector<Material> done;  // those that no later step needs
};

// The `wanted` tablebases of a job and all that they depend on, each after those that it needs.
std::vector<TablebaseStep> tablebase_schedule(const TablebaseJob& job,
                                              const std::vector<Material>& wanted);

// The most bytes held at once, if a wanted tablebase takes `extra(step)` besides its own.
std::size_t peak_memory(const std::vector<TablebaseStep>& steps,
                        const std::function<std::size_t(const TablebaseStep&)>& extra);

}  // namespace orloj
