#include "engine/tablebase/building/builder.hpp"

#include <algorithm>
#include <limits>
#include <mutex>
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
constexpr double kSolveSecondsPerSlot = 180e-9;
constexpr double kLoadShare = 0.3;  // of the time to solve
constexpr double kDiskBytesPerSlot = 0.2;

double step_seconds(const TableStep& step) {
  return static_cast<double>(step.slots) * kSolveSecondsPerSlot * (step.wanted ? 1 : kLoadShare);
}

double schedule_seconds(const std::vector<TableStep>& steps) {
  double seconds = 0;
  for (const TableStep& step : steps) seconds += step_seconds(step);
  return seconds;
}

std::size_t step_disk(const TableStep& step) {
  return static_cast<std::size_t>(static_cast<double>(step.slots) * kDiskBytesPerSlot);
}

// The slices that the threads have in hand, the list of rows, and the files before they are
// written.
std::size_t solving_memory(const TableJob& job, const TableStep& step) {
  const Description& rules = job.rules.description();
  const Material kings{0, step.material.white_kings, 0, step.material.black_kings};
  const std::size_t rows = 2 * step.slots / Layout::size_of(rules, kings.stored());
  const std::size_t in_hand =
      std::min(largest_slice(rules, step.material) * job.threads, 2 * step.slots);
  return in_hand * kSliceBytes + rows * sizeof(Row) + step_disk(step);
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
void remove_table_parts(const TableJob& job) {
  std::vector<std::string> starts;
  for (const Material& material : table_materials(kMaxTablePieces)) {
    for (const Content content : kContents) {
      starts.push_back(FileId{job.rules, material, content}.name().string() + ".");
    }
  }
  for (const auto& entry : std::filesystem::directory_iterator(job.folder)) {
    const std::string name = entry.path().filename().string();
    const auto begins_it = [&](const std::string& start) { return name.starts_with(start); };
    if (name.ends_with(".part") && std::any_of(starts.begin(), starts.end(), begins_it)) {
      std::error_code left_alone;
      remove(entry.path(), left_alone);
    }
  }
}

void run_build(const TableJob& job, const std::vector<TableStep>& steps,
               const TableProgress& progress) {
  const double all_seconds = schedule_seconds(steps);
  double done = 0;
  std::mutex mutex;
  TableSet tables;
  for (const TableStep& step : steps) {
    const Advance advance = [&](double share) {
      const std::lock_guard lock(mutex);
      done += share * step_seconds(step) / all_seconds;
      if (progress) progress(step.material, std::min(done, 1.0));
    };
    advance(0);
    Table& table = tables.add(std::make_unique<Table>(job.rules.description(), step.material));
    if (step.wanted) {
      solve_table(job.rules, tables, table, job.threads, advance);
      save_table(job.folder, job.rules, table, job.threads);
    } else {
      load_table(job.folder, job.rules, tables, table, job.threads);
      advance(1);
    }
    table.keep_only_worths();
    for (const Material& material : step.done) tables.drop(material);
  }
}

}  // namespace

BuildPlan plan_build(const TableJob& job) {
  BuildPlan plan;
  for (const Material& material : table_materials(job.pieces)) {
    const std::vector<TableFault> faults = table_faults(job, material);
    if (faults.empty()) ++plan.finished;
    if (!faults.empty()) plan.to_build.push_back(material);
    for (const TableFault& fault : faults) {
      if (fault.kind != TableFault::Kind::kMissing) plan.damaged.push_back(fault);
    }
  }
  const std::vector<TableStep> steps = table_schedule(job, plan.to_build);
  plan.seconds = schedule_seconds(steps) / std::min(job.threads, core_count());
  plan.memory =
      peak_memory(steps, [&](const TableStep& step) { return solving_memory(job, step); });
  for (const TableStep& step : steps) plan.disk += step.wanted ? step_disk(step) : 0;
  plan.free_memory = available_memory();
  plan.free_disk = free_disk_at(job.folder);
  return plan;
}

BuildPlan build_tables(const TableJob& job, const BuildListener& listener) {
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
  remove_table_parts(job);
  BuildPlan plan = plan_build(job);
  if (listener.planned) listener.planned(plan);
  if (plan.to_build.empty() || !plan.fits()) return plan;
  {
    // An unwritable folder is found now, not after the first table's work.
    const FileId first{job.rules, plan.to_build.front(), Content::kVerdicts};
    const AtomicFile trial(job.folder / first.name());
  }
  run_build(job, table_schedule(job, plan.to_build), listener.progress);
  return plan;
}

}  // namespace orloj
