#include "protocol/uci/scheduler.hpp"

#include <fmt/format.h>

#include "engine/platform/memory.hpp"
#include "protocol/uci/answers.hpp"

namespace orloj {
namespace {

// Past this, no more input is read until some commands are done.
constexpr std::size_t kMostWaitingBytes = 16 * kMegabyte;

std::size_t bytes_of(const Request& request) {
  return sizeof(Request) + request.name.size() + request.arguments.size() +
         (request.task
              ? sizeof(HostTask) + request.task->go.search_moves.size() * sizeof(std::string)
              : 0);
}

}  // namespace

Scheduler::Scheduler(Session& session) : session_(session), worker_([this] { work(); }) {}

Scheduler::~Scheduler() {
  {
    const std::lock_guard lock(mutex_);
    input_ended_ = true;
    for (const Job* job : live_) {
      if (job->request.task->needs_stop()) job->request.task->stop();
    }
  }
  job_added_.notify_one();
  worker_.join();
}

void Scheduler::submit(Request request) {
  std::unique_lock lock(mutex_);
  if (jobs_.empty() && !request.task) {
    lock.unlock();
    session_.send(session_.answer(request));
    return;
  }
  if (jobs_.empty()) request.task->asked = std::chrono::steady_clock::now();
  wait_for_room(lock);
  bytes_ += bytes_of(request);
  jobs_.push_back({std::move(request)});
  if (jobs_.back().request.task) live_.push_back(&jobs_.back());
  lock.unlock();
  job_added_.notify_one();
}

void Scheduler::wait_for_room(std::unique_lock<std::mutex>& lock) {
  while (bytes_ > kMostWaitingBytes) {
    // Its `stop` could never be read.
    HostTask* task = jobs_.front().request.task.get();
    if (task != nullptr && task->needs_stop() && !task->stopped) {
      session_.send(error_line(fmt::format("over {} MB of commands are waiting: the search ends",
                                           kMostWaitingBytes / kMegabyte)));
      task->stop();
    }
    job_done_.wait(lock);
  }
}

void Scheduler::confirm_ready(Request request) {
  std::unique_lock lock(mutex_);
  if (live_.empty()) {
    lock.unlock();
    submit(std::move(request));
  } else if (live_.front()->begun) {
    session_.send("readyok");
  } else {
    ++live_.front()->confirmations_owed;
  }
}

void Scheduler::stop() {
  const std::lock_guard lock(mutex_);
  for (const Job* job : live_) job->request.task->stop();
  live_.clear();
}

void Scheduler::ponderhit() {
  const std::lock_guard lock(mutex_);
  for (const Job* job : live_) {
    SearchControl& control = job->request.task->control;
    if (control.is_pondering()) control.ponderhit();
  }
}

void Scheduler::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    job_added_.wait(lock, [this] { return !jobs_.empty() || input_ended_; });
    if (jobs_.empty()) return;
    Job& job = jobs_.front();
    job.begun = true;
    for (; job.confirmations_owed > 0; --job.confirmations_owed) session_.send("readyok");
    lock.unlock();
    std::string answer = session_.answer(job.request);
    lock.lock();
    // Sent under the lock: a host that has seen `bestmove` must find the search over.
    session_.send(std::move(answer));
    if (!live_.empty() && live_.front() == &job) live_.pop_front();
    bytes_ -= bytes_of(job.request);
    jobs_.pop_front();
    job_done_.notify_one();
  }
}

}  // namespace orloj
