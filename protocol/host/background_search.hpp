// The one way to search in the background: UCI, XBoard and the board's server all use it.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <type_traits>
#include <utility>

#include "engine/search/control.hpp"

namespace orloj {

// A thread that runs one search at a time, or one perft, bench or review, and sleeps in between.
//
// Hold mutex() for every call. The end of a search is handled under it too, so a front end guards
// its own state with it, and sees its commands and the ends of its searches one at a time.
class BackgroundSearch {
 public:
  // Steers one search, even before that has begun. Any thread may use it, with no lock.
  struct Control {
    std::atomic<bool> stopped = false;  // for perft, bench and review
    SearchControl search{&stopped};

    void stop() {
      stopped = true;
      search.stop();
    }
  };

  // Throws std::system_error if the system has no thread to give.
  BackgroundSearch() : thread_([this](const std::stop_token& quit) { idle_loop(quit); }) {}
  // Cancels the search. The mutex must not be held.
  ~BackgroundSearch();

  std::mutex& mutex() { return mutex_; }
  // From start() until `on_end` is called, or until cancel().
  bool is_busy() const { return job_ != nullptr; }

  // It must not be busy. The thread runs `work(control)` without the mutex, and then `on_end` with
  // it, given a ready std::future of what `work` returned or threw. `on_end` must not throw, and
  // may start the next search.
  template <typename Work, typename OnEnd>
  void start(Work work, OnEnd on_end, std::shared_ptr<Control> control = nullptr) {
    using Task = std::packaged_task<std::invoke_result_t<Work, Control&>(Control&)>;
    const auto task = std::make_shared<Task>(std::move(work));
    job_ = std::make_shared<Job>(Job{control ? std::move(control) : std::make_shared<Control>(),
                                     [task](Control& own) { (*task)(own); },
                                     [task, end = std::move(on_end)] { end(task->get_future()); }});
    changed_.notify_all();
  }

  // Asks for the result now.
  void stop();
  // Ends the search with no call of `on_end`. Once it returns, the engine is free.
  void cancel();
  // Lets searches end, without the mutex meanwhile, until `holds` is true.
  void wait_until(const std::function<bool()>& holds) { changed_.wait(mutex_, holds); }

 private:
  struct Job {
    std::shared_ptr<Control> control;
    std::function<void(Control&)> work;
    std::function<void()> on_end;
  };

  void idle_loop(const std::stop_token& quit);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::shared_ptr<Job> job_;
  bool is_working_ = false;
  std::jthread thread_;
};

}  // namespace orloj
