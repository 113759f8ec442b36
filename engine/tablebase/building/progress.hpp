// Adds up the progress that threads make on a run of tablebases.
#pragma once

#include <algorithm>
#include <functional>
#include <mutex>

#include "engine/tablebase/values/material.hpp"

namespace orloj {

// Told the current tablebase and the share of all the work that is done. Never from two threads at
// once.
using TablebaseProgress = std::function<void(const Material& material, double share)>;

class ProgressSum {
 public:
  ProgressSum(const TablebaseProgress& listener, double all_work)
      : listener_(listener), all_work_(all_work) {}

  // Tells the listener that a task begins, and returns the function to give its shares to.
  std::function<void(double share)> begin(const Material& material, double work) {
    const auto add = [this, material, work](double share) {
      const std::lock_guard lock(mutex_);
      done_ += share * work / all_work_;
      if (listener_) listener_(material, std::min(done_, 1.0));
    };
    add(0);
    return add;
  }

 private:
  const TablebaseProgress& listener_;
  double all_work_;
  double done_ = 0;
  std::mutex mutex_;
};

}  // namespace orloj
