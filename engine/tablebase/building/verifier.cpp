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

// The content that a quiet position's moves contradict, if any. It plays them forward with the
// plain generator, and so shares nothing with the solver but the numbering of positions.
template <Variant V>
std::optional<Content> contradicted(const TableSet& tables, const Table& table, std::size_t slot,
                                    const Position& position) {
  Worth to_end = lost_in(0);
  Worth to_progress = lost_in(0);
  V::for_each_step(position, [&](Square from, Square to) {
    const Position next = position.after(position.step(from, to));
    Worth after = kDrawn;
    int plies = 0;
    if (next.quiet_plies == 0) {
      after = tables.worth(next);
    } else {
      const std::size_t next_slot = table.layout().slot(next);
      after = table.worth(next_slot);
      plies = table.plies_to_progress(next_slot);
    }
    to_end = std::max(to_end, one_ply_before(after));
    to_progress = std::max(to_progress, one_ply_before(worth_of(verdict_of(after), plies)));
  });
  if (verdict_of(to_end) != verdict_of(table.worth(slot))) return Content::kVerdicts;
  if (to_end != table.worth(slot)) return Content::kMovesToEnd;
  if (plies_of(to_progress) != table.plies_to_progress(slot)) return Content::kPliesToProgress;
  return std::nullopt;
}

// The first of kContents in which something is wrong: a wrong verdict upsets distances too.
template <Variant V>
std::optional<Content> wrong_content(const TableSet& tables, const Table& table, int threads,
                                     const Advance& advance) {
  std::optional<Content> wrong;
  std::mutex mutex;
  const std::size_t size = table.layout().size();
  for_each_run(size, kVerifyRun, threads, [&](std::size_t first, std::size_t last) {
    table.placements().for_each(first, last, [&](std::size_t slot, const Position& position) {
      if (!table.is_quiet(slot)) return;
      if (const auto content = contradicted<V>(tables, table, slot, position)) {
        const std::lock_guard lock(mutex);
        wrong = std::min(*content, wrong.value_or(*content));
      }
    });
    advance(static_cast<double>(last - first) / static_cast<double>(size));
  });
  return wrong;
}

// Returns the number of positions. Throws BadTableFile.
std::uint64_t verify_table(const TableJob& job, const Material& material, TableSet& tables,
                           const Advance& advance) {
  Table& table = tables.add(std::make_unique<Table>(job.rules.description(), material));
  const auto claimed = load_table(job.folder, job.rules, tables, table, job.threads);
  std::optional<Content> wrong = with_variant(job.rules, [&]<Variant V>(V) {
    return wrong_content<V>(tables, table, job.threads, advance);
  });
  if (!wrong && claimed != table.summaries(job.threads)) wrong = Content::kVerdicts;
  if (wrong) {
    const FileId id{job.rules, material, *wrong};
    throw BadTableFile({job.folder / id.name(), TableFault::Kind::kWrongValue});
  }
  table.keep_only_worths();
  return (claimed[0].wins + claimed[0].draws + claimed[0].losses) * (material.is_even() ? 1 : 2);
}

bool rests_on_any(const Material& material, const std::vector<Material>& faulty) {
  return std::any_of(faulty.begin(), faulty.end(),
                     [&](const Material& other) { return material.can_become(other); });
}

void require_memory_for(const std::vector<TableStep>& steps) {
  const std::size_t needed = peak_memory(steps, [](const TableStep&) { return 0; }) / kMegabyte;
  const std::size_t spare = available_memory() / kMegabyte;
  if (needed <= spare) return;
  throw OutOfMemory("verifying takes " + std::to_string(needed) + " MB of memory, and only " +
                    std::to_string(spare) + " MB is free");
}

void verify_values(const TableJob& job, const std::vector<TableStep>& steps,
                   const TableProgress& progress, Verification& result) {
  double all_slots = 0;
  for (const TableStep& step : steps) all_slots += static_cast<double>(step.slots);
  double done = 0;
  std::mutex mutex;
  TableSet tables;
  std::vector<Material> faulty;
  for (const TableStep& step : steps) {
    const Advance advance = [&](double share) {
      const std::lock_guard lock(mutex);
      done += share * static_cast<double>(step.slots) / all_slots;
      if (progress) progress(step.material, std::min(done, 1.0));
    };
    try {
      if (rests_on_any(step.material, faulty)) {
        ++result.unproven_tables;
      } else {
        result.positions += verify_table(job, step.material, tables, advance);
        ++result.sound_tables;
      }
    } catch (const BadTableFile& bad) {
      result.faults.push_back(bad.fault());
      faulty.push_back(step.material);
    }
    for (const Material& material : step.done) tables.drop(material);
  }
}

}  // namespace

Verification verify_tables(const TableJob& job, const TableProgress& progress) {
  Verification result;
  std::vector<Material> faulty;
  std::vector<Material> provable;
  for (const Material& material : table_materials(job.pieces)) {
    const std::vector<TableFault> faults = table_faults(job, material);
    result.faults.insert(result.faults.end(), faults.begin(), faults.end());
    if (!faults.empty()) {
      faulty.push_back(material);
    } else if (rests_on_any(material, faulty)) {
      ++result.unproven_tables;
    } else {
      provable.push_back(material);
    }
  }
  const std::vector<TableStep> steps = table_schedule(job, provable);
  require_memory_for(steps);
  verify_values(job, steps, progress, result);
  return result;
}

}  // namespace orloj
