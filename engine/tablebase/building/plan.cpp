#include "engine/tablebase/building/plan.hpp"

#include <algorithm>
#include <limits>
#include <system_error>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

struct Candidate {
  Material material;
  TablebaseState state = {};
  bool is_wanted = false;
  Distances distances = Distances::kNone;
};

std::vector<Candidate> candidates_of(const BuildJob& job) {
  std::vector<Candidate> candidates;
  for (const Material& material : tablebase_materials(job.only ? job.only->pieces() : job.pieces)) {
    if (!job.only || job.only->can_become(material)) candidates.push_back({material});
  }
  for_each_index(candidates.size(), job.threads, [&](std::size_t index) {
    Candidate& candidate = candidates[index];
    const bool is_own = !job.only || job.only == candidate.material;
    candidate.state =
        tablebase_state(job, candidate.material, is_own ? Check::kEveryBlock : Check::kHeaders);
  });
  return candidates;
}

// Version 1 marks no cursed win, which is right only if the limit spoils none within reach.
bool has_right_marks(const Candidate& candidate, const std::vector<Candidate>& all, int limit) {
  const int marked = static_cast<int>(candidate.state.facts->limit);
  if (marked != 0) return marked == limit;
  return std::ranges::none_of(all, [&](const Candidate& other) {
    if (!candidate.material.can_become(other.material)) return false;
    return other.state.facts ? other.state.facts->longest_wait() >= limit
                             : limit < kDefaultDrawPlies;
  });
}

bool is_damage(const TablebaseFault& fault) { return fault.kind != TablebaseFault::Kind::kMissing; }

// No rebuild takes away a distance that a tablebase has.
void judge(Candidate& candidate, const std::vector<Candidate>& all, const BuildJob& job) {
  const TablebaseState& state = candidate.state;
  candidate.distances = job.distances;
  for (const auto& [metric, distances] :
       {std::pair(Metric::kDtz, Distances::kProgress), {Metric::kDtm, Distances::kAll}}) {
    std::error_code absent;
    if (exists(job.folder / FileId{job.rules, candidate.material, metric}.name(), absent)) {
      candidate.distances = std::max(candidate.distances, distances);
    }
  }
  const auto is_lacking = [&](Metric metric) {
    return has_metric(job.distances, metric) && !state.has(metric);
  };
  candidate.is_wanted = std::ranges::any_of(kMetrics, is_lacking) ||
                        std::ranges::any_of(state.faults, is_damage) ||
                        !has_right_marks(candidate, all, job.limit);
}

// DTM is worked out from the DTM of all that a tablebase can become.
void add_what_dtm_needs(std::vector<Candidate>& candidates) {
  for (const Candidate& later : candidates) {
    if (!later.is_wanted || later.distances != Distances::kAll) continue;
    for (Candidate& earlier : candidates) {
      if (!later.material.can_become(earlier.material) || earlier.state.has(Metric::kDtm)) continue;
      earlier.is_wanted = true;
      earlier.distances = Distances::kAll;
    }
  }
}

}  // namespace

std::uintmax_t free_disk_at(const std::filesystem::path& folder) {
  std::error_code error;
  for (auto path = absolute(folder, error);; path = path.parent_path()) {
    const std::uintmax_t available = space(path, error).available;
    if (!error) return available;
    if (!path.has_relative_path()) return std::numeric_limits<std::uintmax_t>::max();
  }
}

BuildPlan plan_build(const BuildJob& job) {
  std::vector<Candidate> candidates = candidates_of(job);
  for (Candidate& candidate : candidates) judge(candidate, candidates, job);
  add_what_dtm_needs(candidates);
  BuildPlan plan;
  for (const auto& [material, state, is_wanted, distances] : candidates) {
    if (job.only && job.only != material) {
      if (is_wanted) plan.lacking.push_back(material);
    } else if (!is_wanted) {
      ++plan.finished;
    } else {
      const BuildCosts costs = build_costs(job, material, distances);
      plan.to_build.push_back({material, distances, costs});
      std::ranges::copy_if(state.faults, std::back_inserter(plan.damaged), is_damage);
      plan.costs.seconds += costs.seconds / std::min(job.threads, core_count());
      plan.costs.memory = std::max(plan.costs.memory, costs.memory);
      plan.costs.disk += costs.disk;
    }
  }
  if (plan.to_build.empty()) plan.lacking.clear();
  plan.free_memory = available_memory();
  plan.free_disk = free_disk_at(job.folder);
  return plan;
}

}  // namespace orloj
