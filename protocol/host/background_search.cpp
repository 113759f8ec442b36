#include "protocol/host/background_search.hpp"

namespace orloj {

BackgroundSearch::~BackgroundSearch() {
  const std::lock_guard lock(mutex_);
  cancel();
}

void BackgroundSearch::stop() {
  if (job_) job_->control->stop();
}

void BackgroundSearch::cancel() {
  stop();
  job_.reset();
  wait_until([this] { return !is_working_; });
}

void BackgroundSearch::idle_loop(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, quit, [this] { return is_busy(); })) {
    const std::shared_ptr<Job> job = job_;
    is_working_ = true;
    lock.unlock();
    job->work(*job->control);
    lock.lock();
    is_working_ = false;
    if (job_ == job) {
      job_.reset();
      job->on_end();
    }
    changed_.notify_all();
  }
}

}  // namespace orloj
