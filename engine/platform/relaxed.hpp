// Relaxed atomic access to a plain word. LLVM's library had no std::atomic_ref before version 19.
#pragma once

#include <cstdint>

namespace orloj {

inline std::uint64_t load_relaxed(const std::uint64_t& word) {
  return __atomic_load_n(&word, __ATOMIC_RELAXED);
}

inline void store_relaxed(std::uint64_t& word, std::uint64_t value) {
  __atomic_store_n(&word, value, __ATOMIC_RELAXED);
}

}  // namespace orloj
