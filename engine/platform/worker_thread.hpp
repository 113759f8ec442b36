// A thread that sleeps between pieces of work.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace orloj {

// A sleeping thread wakes on an idle core in about 0.1 ms. A new one can queue behind its busy
// maker for several milliseconds, which is all of a fast game's move.
class WorkerThread {
 public:
  // Throws std::system_error if the system has no thread to give.
  WorkerThread() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

  // The work must not throw, and must be waited for before any more is given.
  void start(std::function<void()> work);
  void wait();

 private:
  void serve(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::function<void()> work_;  // empty when idle
  std::jthread thread_;
};

}  // namespace orloj
