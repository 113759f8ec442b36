// Runs one search at a time on a thread of its own.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <utility>

#include "engine/engine.hpp"

namespace orloj::xboard {

class Thinker {
 public:
  // `on_end` is called on the searching thread, however the search ends.
  Thinker(Engine& engine, std::function<void()> on_end)
      : engine_(engine), on_end_(std::move(on_end)) {}
  ~Thinker() { cancel(); }
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;

  // True from start() until take_result() or cancel(). The engine is not to be touched meanwhile.
  bool is_busy() const { return result_.valid(); }
  bool has_result() const { return is_busy() && ended_; }

  void start(Game game, Limits limits, Reporter reporter);
  // Asks for the result now.
  void hurry();
  // Throws what the search threw.
  SearchReport take_result() { return result_.get(); }
  void cancel();

 private:
  void announce_end();

  Engine& engine_;
  std::function<void()> on_end_;
  std::unique_ptr<SearchControl> control_;
  std::atomic<bool> ended_ = false;
  std::future<SearchReport> result_;
};

}  // namespace orloj::xboard
