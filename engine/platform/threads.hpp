// Spreads work over the machine's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace orloj {

inline constexpr int kMaxThreads = 1024;

// The cores that this process may run on; at least 1.
int core_count();

// Calls `work(index)` for each index below `size`, handed out in order to up to `threads` threads,
// the caller's among them. The first exception ends the handing out, and is thrown again here.
void for_each_index(std::size_t size, int threads, const std::function<void(std::size_t)>& work);

}  // namespace orloj
