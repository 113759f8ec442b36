// Decides when each command runs: in its turn, or at once while a search is on.
#include "protocol/uci/uci.hpp"

#include <fmt/format.h>

#include <deque>
#include <utility>

#include "engine/platform/memory.hpp"
#include "protocol/uci/session.hpp"

namespace orloj {
namespace uci {
namespace {

// Past this, no more input is read until some commands are done.
constexpr std::size_t kMaxQueuedBytes = 16 * kMegabyte;

std::size_t bytes_of(const Request& request) {
  const std::size_t moves = request.task ? request.task->go.searchmoves.size() : 0;
  return sizeof(Request) + request.name.size() + request.arguments.size() +
         (request.task ? sizeof(SearchTask) : 0) + moves * sizeof(std::string);
}

// Searches, and the commands queued behind them, run in the background. With none queued, other
// commands run on the thread that reads the input, so a query costs no switch between threads.
class CommandQueue {
 public:
  explicit CommandQueue(Session& session) : session_(session) {}

  void receive(Request request) {
    const std::lock_guard lock(background_.mutex());
    if (request.name == "stop" || request.name == "quit") {
      for (const Entry* entry : std::exchange(searches_, {})) entry->request.task->stop();
    } else if (request.name == "ponderhit") {
      for (const Entry* entry : searches_) entry->request.task->search.ponderhit();
    } else if (request.name == "isready" && !searches_.empty()) {
      // It waits for earlier commands, but never for a search that was not stopped.
      ++searches_.front()->readyoks_owed;
      send_readyoks();
    } else if (queue_.empty() && !request.task) {
      session_.send(session_.execute(request));
    } else {
      enqueue(std::move(request));
    }
  }

  // Stops the searches that have no limit, and waits for all the rest.
  void finish() {
    const std::lock_guard lock(background_.mutex());
    for (const Entry* entry : searches_) {
      if (entry->request.task->needs_stop()) entry->request.task->stop();
    }
    background_.wait_until([this] { return queue_.empty(); });
  }

 private:
  struct Entry {
    Request request;
    int readyoks_owed = 0;  // sent once its turn has come
  };

  void enqueue(Request request) {
    if (queue_.empty()) request.task->received = std::chrono::steady_clock::now();
    while (bytes_ > kMaxQueuedBytes) make_room();
    bytes_ += bytes_of(request);
    Entry& entry = queue_.emplace_back(Entry{std::move(request)});
    if (entry.request.task) searches_.push_back(&entry);
    if (!background_.is_busy()) start_first();
  }

  void make_room() {
    // Its `stop` could never be read.
    SearchTask* task = queue_.front().request.task.get();
    if (task != nullptr && task->needs_stop() && !task->stopped) {
      session_.send(error_line(fmt::format("over {} MB of commands are waiting: the search ends",
                                           kMaxQueuedBytes / kMegabyte)));
      task->stop();
    }
    background_.wait_until([this, before = queue_.size()] { return queue_.size() < before; });
  }

  void send_readyoks() {
    for (int& owed = queue_.front().readyoks_owed; owed > 0; --owed) session_.send("readyok");
  }

  void start_first() {
    send_readyoks();
    const Request& request = queue_.front().request;
    background_.start([&](BackgroundSearch::Control&) { return session_.execute(request); },
                      [this](std::future<std::string> answer) { end_first(answer.get()); },
                      request.task);
  }

  // Under the mutex, so that a host that has seen `bestmove` finds the search over.
  void end_first(std::string answer) {
    session_.send(std::move(answer));
    if (!searches_.empty() && searches_.front() == &queue_.front()) searches_.pop_front();
    bytes_ -= bytes_of(queue_.front().request);
    queue_.pop_front();
    if (!queue_.empty()) start_first();
  }

  Session& session_;
  std::deque<Entry> queue_;      // the first is running
  std::deque<Entry*> searches_;  // those of them that take time, and have not been stopped
  std::size_t bytes_ = 0;        // that the queue takes
  BackgroundSearch background_;  // last, because its thread uses the others
};

}  // namespace
}  // namespace uci

void run_uci(HostInput& input, std::ostream& output) {
  uci::Session session(output);
  uci::CommandQueue queue(session);
  while (std::optional<HostLine> line = input.next()) {
    session.log().write("<<", line->text);
    uci::Request request = uci::parse_request(std::move(*line));
    const bool quits = request.name == "quit";
    queue.receive(std::move(request));
    if (quits) break;
  }
  queue.finish();
}

}  // namespace orloj
