#include "engine/search/thread_pool.hpp"

#include <algorithm>
#include <exception>
#include <optional>
#include <span>

#include "engine/eval/nnue.hpp"
#include "engine/platform/worker_thread.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "engine/search/tablebase_root.hpp"

namespace orloj {

struct ThreadSlot {
  std::unique_ptr<ThreadData> data;
  std::unique_ptr<WorkerThread> thread;  // the first slot is the caller's, and has none

  ThreadData& ready_data() {
    if (!data) data = std::make_unique<ThreadData>();
    return *data;
  }
};

namespace {

// Waking threads costs more than they could give to a search shorter than this.
constexpr std::uint64_t kNodesBeforeHelp = 2000;

// A thread beside the caller's. Each starts the next, so that the caller loses no time to many.
// The destructor waits for it, and so for the search's end.
class HelperThread {
 public:
  HelperThread(SharedState& shared, std::span<ThreadSlot> slots, const std::vector<Move>& moves) {
    if (slots.empty() || shared.must_stop()) return;
    // If the system has no more threads or memory to give, the search makes do with fewer.
    try {
      if (!slots[0].thread) slots[0].thread = std::make_unique<WorkerThread>();
      slots[0].thread->start([&shared, slots, &moves] { help(shared, slots, moves); });
      thread_ = slots[0].thread.get();
    } catch (const std::exception&) {
    }
  }
  HelperThread(const HelperThread&) = delete;
  HelperThread& operator=(const HelperThread&) = delete;
  ~HelperThread() {
    if (thread_ != nullptr) thread_->wait();
  }

 private:
  static void help(SharedState& shared, std::span<ThreadSlot> slots,
                   const std::vector<Move>& moves) {
    const HelperThread next(shared, slots.subspan(1), moves);
    try {
      IterativeDeepening iteration(shared, slots[0].ready_data(), moves);
      Depth depth = 1;
      while (depth <= shared.max_depth() && iteration.search_to(depth)) ++depth;
    } catch (const std::bad_alloc&) {
    }
  }

  WorkerThread* thread_ = nullptr;
};

// Whether deeper search has nothing to add to these lines.
bool is_solved(const IterativeDeepening& iteration, const Limits& limits) {
  const Score best = iteration.lines()[0].score;
  if (!limits.infinite && limits.mate && best >= kLeastWin && mate_moves(best) <= *limits.mate) {
    return true;
  }
  // Reductions can hide a shorter win until well past its length.
  return !limits.depth &&
         std::all_of(iteration.lines().begin(), iteration.lines().end(), [&](const Line& line) {
           return is_mate(line.score) &&
                  iteration.depth() >= 2 * std::abs(mate_plies(line.score)) + 4;
         });
}

SearchReport report_of(const SharedState& shared, const IterativeDeepening& iteration,
                       const TablebaseRoot& root) {
  const SearchRequest& request = shared.request();
  SearchReport report{
      .depth = std::max(iteration.depth(), 1),
      .selective_depth = std::max(iteration.selective_depth(), iteration.depth()),
      .nodes = shared.nodes(),
      .table_hits = shared.tablebase_hits(),
      .hash_permille = shared.tt().hashfull(),
      .time = std::chrono::duration_cast<std::chrono::microseconds>(shared.elapsed()),
      .lines = iteration.lines()};
  root.correct(report.lines, shared);
  for (Line& line : report.lines) {
    const bool is_known_draw = line.from_tables && line.score == 0;
    line.from_tables = line.from_tables || (is_decided(line.score) && !is_mate(line.score));
    line.chances = is_known_draw ? Chances{.draw = 1000}
                                 : chances_of(request.network, request.game.position(), line.score);
  }
  return report;
}

}  // namespace

ThreadPool::ThreadPool(std::size_t hash_megabytes) : tt_(hash_megabytes) {}
ThreadPool::~ThreadPool() = default;

void ThreadPool::clear() {
  tt_.clear();
  for (ThreadSlot& slot : slots_) slot.data.reset();
}

SearchReport ThreadPool::search(const SearchRequest& request, SearchControl& control,
                                const Reporter& reporter) {
  std::vector<Move> moves =
      request.limits.only.empty() ? request.game.legal_moves() : request.limits.only;
  if (moves.empty()) {
    if (reporter) reporter({});
    return {};
  }
  SharedState shared(request, tt_, control);
  const TablebaseRoot root(request, moves);
  if (root.is_in_tablebases()) {
    shared.stop_probing();
    shared.add_counts(0, moves.size());
    moves = root.best_moves();
  }
  tt_.new_search();
  // More threads would make a Level stronger or weaker than it was measured to be.
  slots_.resize(request.settings.level < kFullStrength ? 1 : request.settings.threads);

  IterativeDeepening iteration(shared, slots_[0].ready_data(), moves);
  std::optional<HelperThread> helper;
  try {
    while (iteration.search_to(iteration.depth() + 1) && iteration.depth() < shared.max_depth() &&
           !root.is_settled() && !is_solved(iteration, request.limits) &&
           !shared.reached_soft_limit(iteration.stable_depths(), moves.size() == 1)) {
      if (reporter) reporter(report_of(shared, iteration, root));
      if (!helper && shared.nodes() >= kNodesBeforeHelp) {
        helper.emplace(shared, std::span(slots_).subspan(1), moves);
      }
    }
  } catch (...) {
    shared.end();
    throw;
  }
  shared.end();
  helper.reset();
  SearchReport report = report_of(shared, iteration, root);
  if (reporter) reporter(report);
  return report;
}

}  // namespace orloj
