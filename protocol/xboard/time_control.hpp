// Turns `level`, `st`, `sd` and `time` into the limits of a search.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/search/limits.hpp"

namespace orloj::xboard {

// Plies are XBoard's, passes among them. The setters throw BadInput, and then change nothing.
class TimeControl {
 public:
  // "40 5 0", "0 2:30 0.5": moves in a period, its minutes, and the increment in seconds.
  void set_level(std::string_view arguments, std::size_t plies);
  void set_seconds_per_move(std::string_view seconds);
  void set_depth(std::string_view plies);
  void set_time_left(std::string_view centiseconds);
  void start_game();

  bool limits_depth() const { return depth_.has_value(); }
  Limits limits(std::size_t plies, Milliseconds overhead) const;
  // Runs the engine's clock for a move, since a host need not send `time`.
  void spend(Milliseconds time, std::size_t plies);
  // The time that a move had been given when it was paused. Taking it leaves none.
  void pause_after(Milliseconds time) { paused_time_ = time; }
  Milliseconds take_paused_time() { return std::exchange(paused_time_, {}); }

 private:
  std::optional<int> moves_to_go(std::size_t plies) const;

  // XBoard's own default.
  int moves_per_period_ = 40;
  Milliseconds period_ = std::chrono::minutes(5);
  Milliseconds increment_{0};
  std::size_t first_ply_ = 0;    // of the first period
  Milliseconds left_ = period_;  // when the move began
  Milliseconds paused_time_{0};
  std::optional<Milliseconds> per_move_;
  std::optional<Depth> depth_;
};

}  // namespace orloj::xboard
