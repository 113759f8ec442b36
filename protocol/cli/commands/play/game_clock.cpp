#include "protocol/cli/commands/play/game_clock.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::string_view kClockTag = "TimeControl";
constexpr std::string_view kClockCommand = "[%clk ";
constexpr std::chrono::hours kLongestClock{24};

// Removes a number such as "3", "0.5" or "0,5", and returns a thousand times it.
std::optional<Milliseconds> take_seconds(std::string_view& text) {
  constexpr std::int64_t kLargest = 1'000'000;
  const std::optional<std::int64_t> whole = whole_number(take_digits(text));
  if (!whole) return std::nullopt;
  const std::string decimals =
      std::string(take_any(text, {".", ","}) ? take_digits(text) : "") + "000";
  return Milliseconds(1000 * std::min(*whole, kLargest) + std::stoi(decimals.substr(0, 3)));
}

std::optional<GameClock> clock_in(std::string_view text, int seconds_in_a_unit) {
  const std::optional<Milliseconds> base = take_seconds(text = trimmed(text));
  const bool has_increment = take_prefix(text = trimmed(text), "+");
  const std::optional increment =
      has_increment ? take_seconds(text = trimmed(text)) : Milliseconds(0);
  if (!base || !increment || !text.empty() || base == Milliseconds(0)) return std::nullopt;
  const GameClock clock{*base * seconds_in_a_unit, *increment};
  return std::max(clock.base, clock.increment) <= kLongestClock ? std::optional(clock)
                                                                : std::nullopt;
}

std::optional<Milliseconds> time_left_after(const PdnMove& move) {
  for (std::string_view comment : move.comments) {
    if (!take_prefix(comment, kClockCommand)) continue;
    Milliseconds left{0};
    for (int part = 0; part < 3; ++part, take_prefix(comment, ":")) {
      left = 60 * left + take_seconds(comment).value_or(Milliseconds(0));
    }
    return left;
  }
  return std::nullopt;
}

double in_seconds(Milliseconds time) { return std::chrono::duration<double>(time).count(); }

}  // namespace

GameClock GameClock::parse(std::string_view text) {
  if (const std::optional<GameClock> clock = clock_in(text, 60)) return *clock;
  throw BadInput(fmt::format(
      "it must be minutes for each side, up to a day, and seconds for each move, as in 5+3, not {}",
      in_quotes(text)));
}

std::optional<GameClock> GameClock::of(const PdnGame& record) {
  return clock_in(record.tag(kClockTag), 1);
}

std::string GameClock::text() const {
  return fmt::format("{:g}+{:g}", in_seconds(base) / 60, in_seconds(increment));
}

void GameClock::start_in(PdnGame& record) const {
  record.set_tag(kClockTag, fmt::format("{:g}+{:g}", in_seconds(base), in_seconds(increment)));
  for (PdnMove& move : record.line.moves) {
    std::erase_if(move.comments, [](const std::string& comment) {
      return comment.starts_with(kClockCommand) && comment.find(']') == comment.size() - 1;
    });
  }
}

Milliseconds GameClock::left(const PdnGame& record, Colour side) const {
  Milliseconds left = base;
  Position position = record.start;
  for (const PdnMove& move : record.line.moves) {
    if (move.played_in(position).turn == side) left = time_left_after(move).value_or(left);
    position = move.leads_to(position);
  }
  return left;
}

void note_time_left(PdnMove& move, Milliseconds left) {
  const std::int64_t time = left.count();
  move.comments.push_back(fmt::format("{}{}:{:02}:{:02}.{:03}]", kClockCommand, time / 3'600'000,
                                      time / 60'000 % 60, time / 1000 % 60, time % 1000));
}

std::string clock_text(Milliseconds left) {
  const std::int64_t time = std::max<std::int64_t>(left.count(), 0);
  return fmt::format("{}:{:02}{}", time / 60'000, time / 1000 % 60,
                     time < 10'000 ? fmt::format(".{}", time / 100 % 10) : "");
}

}  // namespace orloj
