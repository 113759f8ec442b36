// Builds the tablebases that a folder lacks.
#pragma once

#include <functional>
#include <vector>

#include "engine/tablebase/inventory.hpp"

namespace orloj {

// Told the current tablebase and the share of all the work that is done. Never from two threads at
// once.
using TablebaseProgress = std::function<void(const Material& material, double share)>;

struct BuildPlan {
  std::vector<Material> to_build;
  int finished = 0;                     // tablebases that are already there, and sound
  std::vector<TablebaseFault> damaged;  // files that will be replaced
  // Estimates, the sizes in bytes.
  double seconds = 0;
  std::uintmax_t memory = 0;
  std::uintmax_t disk = 0;
  std::uintmax_t free_memory = 0;
  std::uintmax_t free_disk = 0;

  bool fits_memory() const { return memory <= free_memory; }
  bool fits_disk() const { return disk <= free_disk; }
  bool fits() const { return fits_memory() && fits_disk(); }
};

// Each may be left empty.
struct BuildListener {
  std::function<void()> waiting;  // another builder has the folder
  std::function<void(const BuildPlan&)> planned;
  TablebaseProgress progress;
};

// What a build would do. It changes nothing, and the folder need not exist.
BuildPlan plan_build(const TablebaseJob& job);

// Returns the plan, having carried it out if it fits. Throws std::system_error if a file cannot be
// written; the tablebases finished until then stay. The files do not depend on the number of
// threads.
BuildPlan build_tablebases(const TablebaseJob& job, const BuildListener& listener = {});

}  // namespace orloj
