// Which tablebases a folder lacks, and whether there is room to build them.
#pragma once

#include <optional>
#include <vector>

#include "engine/game/draw_rules.hpp"
#include "engine/tablebase/building/costs.hpp"

namespace orloj {

struct BuildJob : TablebaseJob {
  Distances distances = Distances::kAll;
  // This one alone, while other builders may be at work in the folder.
  std::optional<Material> only = {};
  // The no-progress limit under which wins are marked as cursed.
  int limit = DrawSettings().limits(rules.description()).no_progress;
};

struct PlannedTablebase {
  Material material;
  Distances distances;  // more than the job's, if it had more before
  BuildCosts costs;
};

struct BuildPlan {
  std::vector<PlannedTablebase> to_build;  // each after those that it needs
  int finished = 0;                        // tablebases that are already there, and sound
  std::vector<TablebaseFault> damaged;     // files that will be replaced
  std::vector<Material> lacking;           // that the job's only tablebase has to wait for
  BuildCosts costs;                        // with the job's threads
  std::uintmax_t free_memory = 0;
  std::uintmax_t free_disk = 0;

  bool fits_memory() const { return costs.memory <= free_memory; }
  bool fits_disk() const { return costs.disk <= free_disk; }
  bool fits() const { return fits_memory() && fits_disk(); }
  bool can_start() const { return fits() && lacking.empty(); }
};

// A folder that does not exist yet will be on the disk of the nearest one above it that does.
std::uintmax_t free_disk_at(const std::filesystem::path& folder);

// It changes nothing, and the folder need not exist.
BuildPlan plan_build(const BuildJob& job);

}  // namespace orloj
