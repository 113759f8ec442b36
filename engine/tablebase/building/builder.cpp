#include "engine/tablebase/building/builder.hpp"

#include <list>
#include <set>
#include <string>
#include <system_error>

#include "engine/platform/folders.hpp"
#include "engine/tablebase/building/recording.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/tablebase/files/version2_file.hpp"

namespace orloj {
namespace {

// What a killed builder was writing. Other tablebases may be in the hands of a living one.
void remove_partial_files(const BuildJob& job, const BuildPlan& plan) {
  std::set<std::string> names;
  for (const PlannedTablebase& planned : plan.to_build) {
    for (const Metric metric : kMetrics)
      names.insert(FileId{job.rules, planned.material, metric}.name());
  }
  remove_stale_parts(job.folder, [&](const std::string& name) { return names.contains(name); });
}

struct FileInProgress {
  FileInProgress(const BuildJob& job, const Material& material, Metric own_metric)
      : metric(own_metric), writer(job.folder, {job.rules, material, metric}, job.limit) {}

  Metric metric;
  Version2Writer writer;
};

void build_tablebase(const BuildJob& job, const PlannedTablebase& planned, ProgressSum& progress) {
  TablebaseFacts facts;
  facts.limit = static_cast<std::uint32_t>(job.limit);
  facts.distances = planned.distances;
  // The WDL file comes last, as it vouches for the others.
  std::list<FileInProgress> files;
  for (const Metric metric : {Metric::kDtm, Metric::kDtz, Metric::kWdl}) {
    if (has_metric(planned.distances, metric)) files.emplace_back(job, planned.material, metric);
  }
  const std::vector<Pass> passes = passes_for(facts);
  for (const Pass pass : passes) {
    const auto record = [&](const SolvedSection& solved) {
      add_to_facts(solved, pass, facts);
      for (FileInProgress& file : files) {
        if (!pass.finds(file.metric)) continue;
        file.writer.add(solved.section, symbols_of(solved, file.metric),
                        threads_for(solved.section.size(), job.threads));
      }
    };
    const double work = planned.costs.seconds / static_cast<double>(passes.size());
    solve_tablebase(
        job, planned.material, pass,
        {[&](const SolvedPair& pair, const Successors&) { for_each_section(pair, record); },
         progress.begin(planned.material, work)});
  }
  for (FileInProgress& file : files) file.writer.commit(facts);
}

}  // namespace

BuildPlan build_tablebases(const BuildJob& job, const BuildListener& listener) {
  // A build that is refused must not leave a folder behind.
  if (std::error_code absent; !exists(job.folder, absent)) {
    if (BuildPlan plan = plan_build(job); !plan.can_start()) {
      if (listener.planned) listener.planned(plan);
      return plan;
    }
  }
  make_folder(job.folder);
  std::optional<FolderLock> lock;
  if (!job.only) {
    lock.emplace(job.folder, [&] {
      if (listener.waiting) listener.waiting();
    });
  }
  BuildPlan plan = plan_build(job);
  remove_partial_files(job, plan);
  plan.free_disk = free_disk_at(job.folder);
  if (listener.planned) listener.planned(plan);
  if (!plan.can_start()) return plan;
  double all_seconds = 0;
  for (const PlannedTablebase& planned : plan.to_build) all_seconds += planned.costs.seconds;
  ProgressSum progress(listener.progress, all_seconds);
  for (const PlannedTablebase& planned : plan.to_build) build_tablebase(job, planned, progress);
  return plan;
}

}  // namespace orloj
