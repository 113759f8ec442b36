#include "protocol/xboard/time_control.hpp"

#include <gtest/gtest.h>

namespace orloj::xboard {
namespace {

using namespace std::chrono_literals;

Clock clock_at(const TimeControl& time, std::size_t plies) {
  return time.limits(plies, 10ms).clock.value();
}

TEST(TimeControl, CountsTheMovesOfEachPeriod) {
  TimeControl time;
  time.set_level("40 2:30 0", 0);
  EXPECT_EQ(clock_at(time, 0).left, 149'950ms);
  EXPECT_EQ(clock_at(time, 1).moves_to_go, 40);
  EXPECT_EQ(clock_at(time, 79).moves_to_go, 1);
  EXPECT_EQ(clock_at(time, 80).moves_to_go, 40);
  time.set_level("20 22 0", 80);
  EXPECT_EQ(clock_at(time, 84).moves_to_go, 18);
}

TEST(TimeControl, RunsItsOwnClockUntilItIsTold) {
  TimeControl time;
  time.set_level("0 1 0.5", 0);
  time.spend(2s, 0);
  EXPECT_EQ(clock_at(time, 2).left, 58'450ms);
  EXPECT_EQ(clock_at(time, 2).increment, 500ms);
  EXPECT_EQ(clock_at(time, 2).moves_to_go, std::nullopt);
  time.set_time_left("105");
  EXPECT_EQ(clock_at(time, 2).left, 1s);
}

TEST(TimeControl, ANewGameLiftsTheDepthButKeepsTheTime) {
  TimeControl time;
  time.set_seconds_per_move("3");
  time.set_depth("5");
  EXPECT_EQ(time.limits(0, 10ms).depth, 5);
  time.start_game();
  EXPECT_EQ(time.limits(0, 10ms).depth, std::nullopt);
  EXPECT_EQ(time.limits(0, 10ms).movetime, 2940ms);
}

}  // namespace
}  // namespace orloj::xboard
