#include "engine/tablebase/building/solver.hpp"

#include <utility>

#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

using Blocks = std::vector<SideBlock>;

SolvedSection unsolved(const Section& section, Pass pass) {
  return {section, Values(section.size()),
          std::vector<std::uint8_t>(pass.limit == 0 ? 0 : section.size())};
}

// As the advances of the next stage will see them.
Values as_successors(SolvedSection&& solved, Pass pass) {
  Values values = std::move(solved.values);
  const std::uint8_t* const limited = solved.limited_dtz.data();
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    const Value value = unmarked(values[cell]);
    const bool is_spoiled = pass.limit != 0 && limited[cell] == kNotInTime;
    const Value seen = pass.finds_dtm ? value : without_distance(wdl_of(value), is_spoiled);
    values[cell] = values[cell] == kNoValue ? kNoValue : seen;
  }
  return values;
}

class StageSolver {
 public:
  StageSolver(const TablebaseJob& job, const Material& material, Pass pass,
              const SolverListener& listener)
      : job_(job),
        is_even_(material.is_even()),
        listener_(listener),
        successors_(job.folder, job.rules, material, pass),
        first_(Section::of(job.rules, material, 0, 0)) {
    for_each_pair([&](const Section& section) { cells_ += static_cast<double>(section.size()); });
  }

  void solve() {
    std::vector<Blocks> black;
    black.reserve(first_.enemy->stages());
    for (int stage = 0; stage < first_.enemy->stages(); ++stage) {
      black.push_back(SideBlock::of_stage(job_.rules, *first_.enemy, stage, job_.threads));
    }
    Blocks white;
    int white_stage = -1;
    for_each_pair([&](const Section& section) {
      if (std::exchange(white_stage, section.mover_stage) != section.mover_stage) {
        white.clear();
        white = SideBlock::of_stage(job_.rules, *section.mover, white_stage, job_.threads);
      }
      solve_pair(section, white, black[section.enemy_stage]);
    });
  }

 private:
  // Each pair by its section with White to move, after those that an advance leads to.
  void for_each_pair(const auto& visit) const {
    for (int white = 0; white < first_.mover->stages(); ++white) {
      for (int black = 0; black < (is_even_ ? white + 1 : first_.enemy->stages()); ++black) {
        const Section section{first_.mover, first_.enemy, white, black};
        if (section.size() != 0) visit(section);
      }
    }
  }

  void for_each_advanced(const SolvedPair& pair, const auto& visit) const {
    for (const SolvedSection& solved : pair) {
      for (const auto& next : sections_after_advance(job_.rules, solved.section)) {
        if (next) visit(*next);
      }
    }
  }

  void solve_pair(const Section& section, const Blocks& white, const Blocks& black) {
    const Pass pass = successors_.pass();
    SolvedPair pair{unsolved(section, pass), unsolved(section.swapped(), pass)};
    const int threads = threads_for(section.size(), job_.threads);
    for_each_advanced(pair, [&](const Section& next) { successors_.of(next, threads); });
    const std::size_t slices = white.size() * black.size();
    const bool shares_slices = slices >= static_cast<std::size_t>(threads) &&
                               section.size() / slices <= kLargestSliceForOneThread;
    for_each_index(slices, shares_slices ? threads : 1, [&](std::size_t slice) {
      const std::array blocks{&white[slice / black.size()], &black[slice % black.size()]};
      const std::size_t cells = std::size_t{blocks[0]->size()} * blocks[1]->size();
      solve_slice(successors_, blocks, pair, shares_slices ? 1 : threads_for(cells / 32, threads));
      listener_.add_progress(static_cast<double>(cells) / cells_);
    });
    listener_.solved(pair, successors_);
    // Only one pair advances into a section.
    for_each_advanced(pair, [&](const Section& next) { successors_.drop(next); });
    for (SolvedSection& solved : pair) {
      const Section done = solved.section;
      if (done.enemy_stage + 1 < done.enemy->stages()) {
        successors_.put(done, as_successors(std::move(solved), pass));
      }
    }
  }

  const TablebaseJob& job_;
  bool is_even_;
  const SolverListener& listener_;
  Successors successors_;
  Section first_;
  double cells_ = 0;
};

}  // namespace

std::vector<Pass> passes_for(const TablebaseFacts& facts) {
  std::vector<Pass> passes{{.limit = static_cast<int>(facts.limit)}};
  if (has_metric(facts.distances, Metric::kDtm)) passes.push_back({.finds_dtm = true});
  return passes;
}

int threads_for(std::size_t cells, int threads) {
  // For less, starting a thread costs more than it gives.
  constexpr std::size_t kCellsForAThread = std::size_t{1} << 15;
  return static_cast<int>(std::clamp<std::size_t>(cells / kCellsForAThread, 1, threads));
}

void solve_tablebase(const TablebaseJob& job, const Material& material, Pass pass,
                     const SolverListener& listener) {
  StageSolver(job, material, pass, listener).solve();
}

}  // namespace orloj
