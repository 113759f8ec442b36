// Decides when each command runs: in its turn, or at once while a search is on.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <thread>

#include "protocol/uci/request.hpp"
#include "protocol/uci/session.hpp"

namespace orloj {

// The thread that reads the input calls it. Searches, and the commands behind them, run on one
// worker that lasts the whole session. While that is idle, other commands run on the caller's
// thread, so a query costs no switch between threads.
class Scheduler {
 public:
  explicit Scheduler(Session& session);
  // As at the end of input: stops the searches that have no limit, and waits for all the rest.
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  void submit(Request request);
  // For `isready`, which waits for earlier commands but never for a search that was not stopped.
  void confirm_ready(Request request);
  // These two reach every search asked for so far, begun or not.
  void stop();
  void ponderhit();

 private:
  struct Job {
    Request request;
    int confirmations_owed = 0;  // given as its search begins
    bool begun = false;
  };

  void work();
  void wait_for_room(std::unique_lock<std::mutex>& lock);

  Session& session_;
  std::mutex mutex_;
  std::condition_variable job_added_;
  std::condition_variable job_done_;
  std::deque<Job> jobs_;   // the first is being run, or is about to be
  std::deque<Job*> live_;  // those with a search that has not been stopped and has not ended
  std::size_t bytes_ = 0;  // that the jobs take
  bool input_ended_ = false;
  std::thread worker_;
};

}  // namespace orloj
