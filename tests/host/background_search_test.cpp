// What the front ends rely on when a background search ends, is stopped or is cancelled.
#include "protocol/host/background_search.hpp"

#include <gtest/gtest.h>

#include <semaphore>
#include <stdexcept>
#include <vector>

namespace orloj {
namespace {

using Control = BackgroundSearch::Control;

int until_stopped(Control& control) {
  control.search.wait_until_released(true);
  return control.stopped ? 1 : 0;
}

TEST(BackgroundSearch, StopGivesTheResultAndTheEndMayStartTheNext) {
  std::vector<int> results;
  BackgroundSearch background;
  const std::lock_guard lock(background.mutex());
  background.start(until_stopped, [&](std::future<int> first) {
    results.push_back(first.get());
    background.start([](Control& control) { return control.stopped ? -1 : 2; },
                     [&](std::future<int> second) { results.push_back(second.get()); });
  });
  EXPECT_TRUE(background.is_busy());
  background.stop();
  background.wait_until([&] { return !background.is_busy(); });
  EXPECT_EQ(results, (std::vector{1, 2}));
}

TEST(BackgroundSearch, CancelWaitsForTheSearchAndDropsItsResult) {
  std::binary_semaphore begun(0);
  bool returned = false;
  BackgroundSearch background;
  std::unique_lock lock(background.mutex());
  background.start(
      [&](Control& control) {
        begun.release();
        returned = until_stopped(control) == 1;
      },
      [](std::future<void>) { ADD_FAILURE() << "a cancelled search has no end to handle"; });
  lock.unlock();
  begun.acquire();
  lock.lock();
  background.cancel();
  EXPECT_TRUE(returned);
  EXPECT_FALSE(background.is_busy());
}

TEST(BackgroundSearch, TheEndGetsWhatTheSearchThrew) {
  std::future<void> result;
  BackgroundSearch background;
  const std::lock_guard lock(background.mutex());
  background.start([](Control&) { throw std::length_error("too long"); },
                   [&](std::future<void> ended) { result = std::move(ended); });
  background.wait_until([&] { return result.valid(); });
  EXPECT_THROW(result.get(), std::length_error);
}

}  // namespace
}  // namespace orloj
