// Shows a person how far a long job has got.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/console/terminal.hpp"

namespace orloj {

// "0.42 s", "12.3 s", "4 min 05 s", "2 h 30 min"
std::string duration_text(std::chrono::duration<double> time);

// One line on standard error, with the time left. It draws nothing unless that is a terminal, or
// for a job that ends at once, and wipes itself when destroyed. One thread at a time may call it.
class ProgressBar {
 public:
  // With a total of 0, which means unknown, it shows the count alone.
  ProgressBar(std::string_view label, std::uint64_t total) : label_(label), total_(total) {}
  ~ProgressBar() { wipe(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // Cheap: it redraws at most ten times a second.
  void show(std::uint64_t done, std::string_view note = {});
  // Call before printing anything else. The next show() brings it back.
  void wipe();

 private:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr std::chrono::milliseconds kDrawingInterval{100};

  std::string gauge(std::uint64_t done, Time now) const;

  std::string label_;
  std::uint64_t total_;
  bool on_terminal_ = is_terminal(Stream::kErrors);
  Time start_ = std::chrono::steady_clock::now();
  Time next_drawing_ = start_ + kDrawingInterval;
  bool drawn_ = false;
};

}  // namespace orloj
