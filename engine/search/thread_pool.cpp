#include "engine/search/thread_pool.hpp"

#include <algorithm>
#include <exception>
#include <optional>
#include <span>

#include "engine/platform/worker_thread.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "engine/search/main_search.hpp"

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
    if (!root.needs_probes()) shared.stop_probing();
    shared.add_counts(0, moves.size());
    moves = root.best_moves();
  }
  tt_.new_search();
  // More threads would make a Level stronger or weaker than it was measured to be.
  slots_.resize(request.settings.level < kFullStrength ? 1 : request.settings.threads);

  MainSearch main(shared, slots_[0].ready_data(), root, moves);
  std::optional<HelperThread> helper;
  try {
    while (main.deepen()) {
      if (reporter) reporter(main.report());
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
  SearchReport report = main.report();
  if (reporter) reporter(report);
  return report;
}

}  // namespace orloj
