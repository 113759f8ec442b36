#include "engine/search/control.hpp"

namespace orloj {

void SearchControl::ponderhit() {
  const std::lock_guard lock(mutex_);
  pondering_ = false;
  changed_.notify_all();
}

void SearchControl::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  changed_.notify_all();
}

void SearchControl::wait_until_released(bool infinite) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return is_stopped() || (!infinite && !is_pondering()); });
}

}  // namespace orloj
