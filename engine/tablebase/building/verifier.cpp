#include "engine/tablebase/building/verifier.hpp"

#include <algorithm>
#include <mutex>
#include <string>

#include "engine/tablebase/building/schedule.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/tablebase/building/storage.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

constexpr std::size_t kVerifyRun = std::size_t{1} << 18;

// The metric that a quiet position's moves contradict, if any. It plays them forward with the
// plain generator, and so shares nothing with the solver but the numbering of positions.
template <Variant V>
std::optional<Metric> contradicted(const UnpackedSet& tablebases,
                                   const UnpackedTablebase& tablebase, std::size_t index,
                                   const Position& position) {
  WdlDistance dtm = lost_in(0);
  WdlDistance dtz = lost_in(0);
  V::for_each_step(position, [&](Square from, Square to) {
    const Position next = position.after(position.step(from, to));
    WdlDistance after = kDrawn;
    int plies = 0;
    if (next.quiet_plies == 0) {
      after = tablebases.value(next);
    } else {
      const std::size_t next_index = tablebase.indexer().index(next);
      after = tablebase.value(next_index);
      plies = tablebase.dtz(next_index);
    }
    dtm = std::max(dtm, one_ply_before(after));
    dtz = std::max(dtz, one_ply_before(with_distance(wdl_of(after), plies)));
  });
  if (wdl_of(dtm) != wdl_of(tablebase.value(index))) return Metric::kWdl;
  if (dtm != tablebase.value(index)) return Metric::kDtm;
  if (plies_of(dtz) != tablebase.dtz(index)) return Metric::kDtz;
  return std::nullopt;
}

// The first of kMetrics in which something is wrong: a wrong WDL value upsets distances too.
template <Variant V>
std::optional<Metric> wrong_metric(const UnpackedSet& tablebases,
                                   const UnpackedTablebase& tablebase, int threads,
                                   const AddProgress& add_progress) {
  std::optional<Metric> wrong;
  std::mutex mutex;
  const std::size_t size = tablebase.indexer().size();
  for_each_run(size, kVerifyRun, threads, [&](std::size_t first, std::size_t last) {
    tablebase.placements().for_each(first, last, [&](std::size_t index, const Position& position) {
      if (!tablebase.is_quiet(index)) return;
      if (const auto metric = contradicted<V>(tablebases, tablebase, index, position)) {
        const std::lock_guard lock(mutex);
        wrong = std::min(*metric, wrong.value_or(*metric));
      }
    });
    add_progress(static_cast<double>(last - first) / static_cast<double>(size));
  });
  return wrong;
}

// Returns the number of positions. Throws BadTablebaseFile.
std::uint64_t verify_tablebase(const TablebaseJob& job, const Material& material,
                               UnpackedSet& tablebases, const AddProgress& add_progress) {
  UnpackedTablebase& tablebase =
      tablebases.add(std::make_unique<UnpackedTablebase>(job.rules.description(), material));
  const auto claimed = load_tablebase(job.folder, job.rules, tablebases, tablebase, job.threads);
  std::optional<Metric> wrong = with_variant(job.rules, [&]<Variant V>(V) {
    return wrong_metric<V>(tablebases, tablebase, job.threads, add_progress);
  });
  if (!wrong && claimed != tablebase.summaries(job.threads)) wrong = Metric::kWdl;
  if (wrong) {
    const FileId id{job.rules, material, *wrong};
    throw BadTablebaseFile({job.folder / id.name(), TablebaseFault::Kind::kWrongValue});
  }
  tablebase.free_dtz();
  return (claimed[0].wins + claimed[0].draws + claimed[0].losses) * (material.is_even() ? 1 : 2);
}

bool rests_on_any(const Material& material, const std::vector<Material>& faulty) {
  return std::any_of(faulty.begin(), faulty.end(),
                     [&](const Material& other) { return material.can_become(other); });
}

void require_memory_for(const std::vector<TablebaseStep>& steps) {
  const std::size_t needed = peak_memory(steps, [](const TablebaseStep&) { return 0; }) / kMegabyte;
  const std::size_t spare = available_memory() / kMegabyte;
  if (needed <= spare) return;
  throw OutOfMemory("verifying takes " + std::to_string(needed) + " MB of memory, and only " +
                    std::to_string(spare) + " MB is free");
}

void verify_values(const TablebaseJob& job, const std::vector<TablebaseStep>& steps,
                   const TablebaseProgress& progress, Verification& result) {
  double all_entries = 0;
  for (const TablebaseStep& step : steps) all_entries += static_cast<double>(step.entries);
  double done = 0;
  std::mutex mutex;
  UnpackedSet tablebases;
  std::vector<Material> faulty;
  for (const TablebaseStep& step : steps) {
    const AddProgress add_progress = [&](double share) {
      const std::lock_guard lock(mutex);
      done += share * static_cast<double>(step.entries) / all_entries;
      if (progress) progress(step.material, std::min(done, 1.0));
    };
    try {
      if (rests_on_any(step.material, faulty)) {
        ++result.unproven;
      } else {
        result.positions += verify_tablebase(job, step.material, tablebases, add_progress);
        ++result.sound;
      }
    } catch (const BadTablebaseFile& bad) {
      result.faults.push_back(bad.fault());
      faulty.push_back(step.material);
    }
    for (const Material& material : step.done) tablebases.drop(material);
  }
}

}  // namespace

Verification verify_tablebases(const TablebaseJob& job, const TablebaseProgress& progress) {
  Verification result;
  std::vector<Material> faulty;
  std::vector<Material> provable;
  for (const Material& material : tablebase_materials(job.pieces)) {
    const std::vector<TablebaseFault> faults = tablebase_faults(job, material);
    result.faults.insert(result.faults.end(), faults.begin(), faults.end());
    if (!faults.empty()) {
      faulty.push_back(material);
    } else if (rests_on_any(material, faulty)) {
      ++result.unproven;
    } else {
      provable.push_back(material);
    }
  }
  const std::vector<TablebaseStep> steps = tablebase_schedule(job, provable);
  require_memory_for(steps);
  verify_values(job, steps, progress, result);
  return result;
}

}  // namespace orloj
