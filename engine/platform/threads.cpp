#include "engine/platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace orloj {

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
}

void for_each_index(std::size_t size, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::once_flag failed;
  std::exception_ptr failure;
  const auto take_work = [&] {
    try {
      for (std::size_t index = next++; index < size; index = next++) work(index);
    } catch (...) {
      next = size;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  std::vector<std::jthread> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(size, threads)) {
      helpers.emplace_back(take_work);
    }
  } catch (const std::system_error&) {
    // The threads that the system did allow share the work.
  }
  take_work();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace orloj
