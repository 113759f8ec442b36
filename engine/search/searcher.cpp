#include "engine/search/searcher.hpp"

#include <algorithm>
#include <exception>
#include <optional>
#include <span>

#include "engine/eval/network.hpp"
#include "engine/platform/standing_thread.hpp"
#include "engine/search/deepening.hpp"
#include "engine/search/table_root.hpp"

namespace orloj {

struct Seat {
  std::unique_ptr<ThreadMemory> memory;
  std::unique_ptr<StandingThread> thread;  // the first seat is the caller's, and has none

  ThreadMemory& ready_memory() {
    if (!memory) memory = std::make_unique<ThreadMemory>();
    return *memory;
  }
};

namespace {

// Waking threads costs more than they could give to a search shorter than this.
constexpr std::uint64_t kNodesBeforeHelp = 2000;

// A thread beside the caller's. Each starts the next, so that the caller loses no time to many.
// The destructor waits for it, and so for the job's end.
class Helper {
 public:
  Helper(Job& job, std::span<Seat> seats, const std::vector<Move>& moves) {
    if (seats.empty() || job.must_end()) return;
    // If the system has no more threads or memory to give, the search makes do with fewer.
    try {
      if (!seats[0].thread) seats[0].thread = std::make_unique<StandingThread>();
      seats[0].thread->start([&job, seats, &moves] { help(job, seats, moves); });
      thread_ = seats[0].thread.get();
    } catch (const std::exception&) {
    }
  }
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() {
    if (thread_ != nullptr) thread_->wait();
  }

 private:
  static void help(Job& job, std::span<Seat> seats, const std::vector<Move>& moves) {
    const Helper next(job, seats.subspan(1), moves);
    try {
      Deepening deepening(job, seats[0].ready_memory(), moves);
      Depth depth = 1;
      while (depth <= job.most_depth() && deepening.search_to(depth)) ++depth;
    } catch (const std::bad_alloc&) {
    }
  }

  StandingThread* thread_ = nullptr;
};

// Whether deeper search has nothing to add to these lines.
bool is_solved(const Deepening& deepening, const Limits& limits) {
  const Score best = deepening.lines()[0].score;
  if (!limits.infinite && limits.mate && best >= kLeastWin && mate_moves(best) <= *limits.mate) {
    return true;
  }
  // Reductions can hide a shorter win until well past its length.
  return !limits.depth &&
         std::all_of(deepening.lines().begin(), deepening.lines().end(), [&](const Line& line) {
           return is_mate(line.score) &&
                  deepening.depth() >= 2 * std::abs(mate_plies(line.score)) + 4;
         });
}

SearchReport report_of(const Job& job, const Deepening& deepening, const TableRoot& root) {
  const Task& task = job.task();
  SearchReport report{.depth = std::max(deepening.depth(), 1),
                      .selective_depth = std::max(deepening.selective_depth(), deepening.depth()),
                      .nodes = job.nodes(),
                      .table_hits = job.table_hits(),
                      .hash_permille = job.table().permille_full(),
                      .time = std::chrono::duration_cast<std::chrono::microseconds>(job.elapsed()),
                      .lines = deepening.lines()};
  root.correct(report.lines, job);
  for (Line& line : report.lines) {
    const bool is_known_draw = line.from_tables && line.score == 0;
    line.from_tables = line.from_tables || (is_decided(line.score) && !is_mate(line.score));
    line.chances = is_known_draw ? Chances{.draw = 1000}
                                 : chances_of(task.network, task.game.position(), line.score);
  }
  return report;
}

}  // namespace

Searcher::Searcher(std::size_t hash_megabytes) : table_(hash_megabytes) {}
Searcher::~Searcher() = default;

void Searcher::clear() {
  table_.clear();
  for (Seat& seat : seats_) seat.memory.reset();
}

SearchReport Searcher::search(const Task& task, SearchControl& control, const Reporter& reporter) {
  std::vector<Move> moves = task.limits.only.empty() ? task.game.legal_moves() : task.limits.only;
  if (moves.empty()) {
    if (reporter) reporter({});
    return {};
  }
  Job job(task, table_, control);
  const TableRoot root(task, moves);
  if (root.is_in_tables()) {
    job.probe_no_tables();
    job.add_counts(0, moves.size());
    moves = root.best_moves();
  }
  table_.begin_search();
  // More threads would make a Level stronger or weaker than it was measured to be.
  seats_.resize(task.settings.level < kFullStrength ? 1 : task.settings.threads);

  Deepening deepening(job, seats_[0].ready_memory(), moves);
  std::optional<Helper> helper;
  try {
    while (deepening.search_to(deepening.depth() + 1) && deepening.depth() < job.most_depth() &&
           !root.is_settled() && !is_solved(deepening, task.limits) &&
           !job.has_had_enough(deepening.stable_depths(), moves.size() == 1)) {
      if (reporter) reporter(report_of(job, deepening, root));
      if (!helper && job.nodes() >= kNodesBeforeHelp) {
        helper.emplace(job, std::span(seats_).subspan(1), moves);
      }
    }
  } catch (...) {
    job.end();
    throw;
  }
  job.end();
  helper.reset();
  SearchReport report = report_of(job, deepening, root);
  if (reporter) reporter(report);
  return report;
}

}  // namespace orloj
