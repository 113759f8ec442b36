#include "protocol/xboard/xboard.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "protocol/xboard/session.hpp"

namespace orloj {
namespace {

// Brings the host's lines and the end of each search to one thread, in the order they happen.
class Inbox {
 public:
  enum class Kind { kLine, kSearchEnded, kInputEnded, kQuit };
  struct Event {
    Kind kind;
    HostLine line = {};
  };

  void add(Event event) {
    std::unique_lock lock(mutex_);
    if (event.kind == Kind::kLine) changed_.wait(lock, [&] { return events_.size() < kMostLines; });
    events_.push_back(std::move(event));
    changed_.notify_all();
  }

  Event take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !events_.empty(); });
    Event event = std::move(events_.front());
    events_.pop_front();
    changed_.notify_all();
    return event;
  }

 private:
  static constexpr std::size_t kMostLines = 64;  // read ahead

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Event> events_;
};

void read_into(Inbox& inbox, HostInput& input) {
  while (std::optional<HostLine> line = input.next()) {
    if (line->text == "quit") return inbox.add({Inbox::Kind::kQuit});
    inbox.add({Inbox::Kind::kLine, std::move(*line)});
  }
  inbox.add({Inbox::Kind::kInputEnded});
}

}  // namespace

void speak_xboard(HostInput& input, std::ostream& output) {
  Inbox inbox;
  xboard::Session session(output, [&] { inbox.add({Inbox::Kind::kSearchEnded}); });
  const std::jthread reader([&] { read_into(inbox, input); });
  bool input_ended = false;
  while (!input_ended || session.owes_move()) {
    Inbox::Event event = inbox.take();
    switch (event.kind) {
      case Inbox::Kind::kLine:
        session.receive(std::move(event.line));
        break;
      case Inbox::Kind::kSearchEnded:
        session.collect_search();
        break;
      case Inbox::Kind::kInputEnded:
        input_ended = true;
        break;
      case Inbox::Kind::kQuit:
        return;
    }
  }
}

}  // namespace orloj
