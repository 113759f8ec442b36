#include "engine/tablebase/building/builder.hpp"

#include <algorithm>
#include <limits>
#include <mutex>
#include <set>
#include <string>
#include <system_error>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/folders.hpp"
#include "engine/tablebase/building/schedule.hpp"
#include "engine/tablebase/building/slices.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/tablebase/building/storage.hpp"

namespace orloj {
namespace {

// Measured on the sets in docs/tablebases.md, and rounded up.
constexpr double kSolveSecondsPerEntry = 180e-9;
constexpr double kLoadShare = 0.3;  // of the time to solve
constexpr double kDiskBytesPerEntry = 0.2;

double step_seconds(const TablebaseStep& step) {
  return static_cast<double>(step.entries) * kSolveSecondsPerEntry * (step.wanted ? 1 : kLoadShare);
}

double schedule_seconds(const std::vector<TablebaseStep>& steps) {
  double seconds = 0;
  for (const TablebaseStep& step : steps) seconds += step_seconds(step);
  return seconds;
}

std::size_t step_disk(const TablebaseStep& step) {
  return static_cast<std::size_t>(static_cast<double>(step.entries) * kDiskBytesPerEntry);
}

// The slices that the threads are solving, the list of rows, and the files before they are
// written.
std::size_t solving_memory(const TablebaseJob& job, const TablebaseStep& step) {
  const Description& rules = job.rules.description();
  const Material kings{0, step.material.white_kings, 0, step.material.black_kings};
  const std::size_t rows = 2 * step.entries / Indexer::size_of(rules, kings.stored());
  const std::size_t in_progress =
      std::min(largest_slice(rules, step.material) * job.threads, 2 * step.entries);
  return in_progress * kSliceBytes + rows * sizeof(Row) + step_disk(step);
}

// A folder that does not exist yet will be on the disk of the nearest one above it that does.
std::uintmax_t free_disk_at(const std::filesystem::path& folder) {
  std::error_code error;
  for (auto path = absolute(folder, error);; path = path.parent_path()) {
    const std::uintmax_t available = space(path, error).available;
    if (!error) return available;
    if (!path.has_relative_path()) return std::numeric_limits<std::uintmax_t>::max();
  }
}

// What a killed builder was writing. The folder's lock shows that none is alive.
void remove_partial_files(const TablebaseJob& job) {
  std::set<std::string> names;
  for (const Material& material : tablebase_materials(kMaxTablebasePieces)) {
    for (const Metric metric : kMetrics) {
      names.insert(FileId{job.rules, material, metric}.name().string());
    }
  }
  remove_stale_parts(job.folder, [&](const std::string& name) { return names.contains(name); });
}

void run_build(const TablebaseJob& job, const std::vector<TablebaseStep>& steps,
               const TablebaseProgress& progress) {
  const double all_seconds = schedule_seconds(steps);
  double done = 0;
  std::mutex mutex;
  UnpackedSet tablebases;
  for (const TablebaseStep& step : steps) {
    const AddProgress add_progress = [&](double share) {
      const std::lock_guard lock(mutex);
      done += share * step_seconds(step) / all_seconds;
      if (progress) progress(step.material, std::min(done, 1.0));
    };
    add_progress(0);
    UnpackedTablebase& tablebase =
        tablebases.add(std::make_unique<UnpackedTablebase>(job.rules.description(), step.material));
    if (step.wanted) {
      solve_tablebase(job.rules, tablebases, tablebase, job.threads, add_progress);
      save_tablebase(job.folder, job.rules, tablebase, job.threads);
    } else {
      load_tablebase(job.folder, job.rules, tablebases, tablebase, job.threads);
      add_progress(1);
    }
    tablebase.free_dtz();
    for (const Material& material : step.done) tablebases.drop(material);
  }
}

}  // namespace

BuildPlan plan_build(const TablebaseJob& job) {
  BuildPlan plan;
  for (const Material& material : tablebase_materials(job.pieces)) {
    const std::vector<TablebaseFault> faults = tablebase_faults(job, material);
    if (faults.empty()) ++plan.finished;
    if (!faults.empty()) plan.to_build.push_back(material);
    for (const TablebaseFault& fault : faults) {
      if (fault.kind != TablebaseFault::Kind::kMissing) plan.damaged.push_back(fault);
    }
  }
  const std::vector<TablebaseStep> steps = tablebase_schedule(job, plan.to_build);
  plan.seconds = schedule_seconds(steps) / std::min(job.threads, core_count());
  plan.memory =
      peak_memory(steps, [&](const TablebaseStep& step) { return solving_memory(job, step); });
  for (const TablebaseStep& step : steps) plan.disk += step.wanted ? step_disk(step) : 0;
  plan.free_memory = available_memory();
  plan.free_disk = free_disk_at(job.folder);
  return plan;
}

BuildPlan build_tablebases(const TablebaseJob& job, const BuildListener& listener) {
  // A build that is refused must not leave a folder behind.
  if (std::error_code absent; !exists(job.folder, absent)) {
    if (BuildPlan plan = plan_build(job); !plan.fits()) {
      if (listener.planned) listener.planned(plan);
      return plan;
    }
  }
  make_folder(job.folder);
  const FolderLock lock(job.folder, [&] {
    if (listener.waiting) listener.waiting();
  });
  remove_partial_files(job);
  BuildPlan plan = plan_build(job);
  if (listener.planned) listener.planned(plan);
  if (plan.to_build.empty() || !plan.fits()) return plan;
  {
    // An unwritable folder is found now, not after the first tablebase's work.
    const FileId first{job.rules, plan.to_build.front(), Metric::kWdl};
    const AtomicFile trial(job.folder / first.name());
  }
  run_build(job, tablebase_schedule(job, plan.to_build), listener.progress);
  return plan;
}

}  // namespace orloj
