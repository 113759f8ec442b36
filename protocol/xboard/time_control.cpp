#include "protocol/xboard/time_control.hpp"

#include <algorithm>
#include <string>

#include "protocol/notation/words.hpp"

namespace orloj::xboard {
namespace {

constexpr std::int64_t kMaxNumber = 1'000'000'000;
// XBoard draws and animates on the thread that reads the engine, while the engine's clock runs.
constexpr Milliseconds kGuiOverhead{50};

// "12" or "0.25"
Milliseconds parse_seconds(std::string_view text) {
  const std::chrono::seconds whole(number_within("seconds", take_until(text, '.'), 0, kMaxNumber));
  const std::string decimals = std::string(text) + "000";
  return whole + Milliseconds(number_within("decimals", decimals.substr(0, 3), 0, 999));
}

// "5" or "0:30". The protocol asks that whatever follows be ignored.
Milliseconds parse_minutes(std::string_view text) {
  const std::chrono::minutes minutes(number_within("minutes", take_digits(text), 0, kMaxNumber));
  return minutes + (take_prefix(text, ":") ? parse_seconds(take_digits(text)) : Milliseconds(0));
}

}  // namespace

void TimeControl::set_level(std::string_view arguments, std::size_t plies) {
  const std::vector<std::string_view> words = split_words(arguments);
  if (words.size() != 3) throw BadInput("it takes moves, minutes and an increment");
  const auto moves = static_cast<int>(number_within("moves", words[0], 0, kMaxNumber));
  const Milliseconds period = parse_minutes(words[1]);
  increment_ = parse_seconds(words[2]);
  moves_per_period_ = moves;
  left_ = period_ = period;
  first_ply_ = plies;
  per_move_.reset();
}

void TimeControl::set_seconds_per_move(std::string_view seconds) {
  per_move_ = parse_seconds(seconds);
}

void TimeControl::set_depth(std::string_view plies) {
  depth_ = std::min(static_cast<Depth>(number_within("plies", plies, 0, kMaxNumber)), kMaxDepth);
}

void TimeControl::set_time_left(std::string_view centiseconds) {
  left_ = Milliseconds(10 * number_within("centiseconds", centiseconds, -kMaxNumber, kMaxNumber));
  left_ += paused_time_;
}

void TimeControl::start_game() {
  left_ = period_;
  first_ply_ = 0;
  depth_.reset();
}

std::optional<int> TimeControl::moves_to_go(std::size_t plies) const {
  if (moves_per_period_ == 0) return std::nullopt;
  const auto made = static_cast<int>((plies - std::min(plies, first_ply_)) / 2);
  return moves_per_period_ - made % moves_per_period_;
}

Limits TimeControl::limits(std::size_t plies, Milliseconds overhead) const {
  Limits limits;
  limits.depth = depth_;
  if (per_move_) {
    limits.movetime = std::max(*per_move_ - overhead - kGuiOverhead, *per_move_ / 2);
  } else {
    limits.clock = {left_ - kGuiOverhead, increment_, moves_to_go(plies)};
  }
  return limits;
}

void TimeControl::spend(Milliseconds time, std::size_t plies) {
  left_ += increment_ - time + (moves_to_go(plies) == 1 ? period_ : Milliseconds(0));
}

}  // namespace orloj::xboard
