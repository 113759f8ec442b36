// How other threads steer one running search.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace orloj {

// Make one for each search. It may be told to stop before the search has begun.
class SearchControl {
 public:
  SearchControl() = default;
  // Also stops once `interrupt` is true: setting a flag is all that a signal handler may do. The
  // flag does not wake an infinite or pondering search that has finished and is waiting.
  explicit SearchControl(const std::atomic<bool>* interrupt) : interrupt_(interrupt) {}

  // Call before the search. Until ponderhit() it ignores the time, and does not return unasked.
  void ponder() { pondering_ = true; }
  void ponderhit();
  void stop();

  bool is_pondering() const { return pondering_.load(std::memory_order_relaxed); }
  bool is_stopped() const {
    return stopped_.load(std::memory_order_relaxed) ||
           (interrupt_ != nullptr && interrupt_->load(std::memory_order_relaxed));
  }

  // Sleeps until a finished search may give its answer.
  void wait_until_released(bool infinite);

 private:
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> pondering_ = false;
  const std::atomic<bool>* interrupt_ = nullptr;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace orloj
