// Caches the WDL blocks of format version 1 that were unpacked last, for all threads. They are too
// slow to unpack for one position each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/board/key.hpp"

namespace orloj {

class BlockCache {
 public:
  using Block = std::array<std::uint8_t, 4096>;

  // `load(block)` unpacks the block if it is not held, and may throw.
  template <typename Load>
  std::uint8_t byte(const void* file, std::size_t number, std::size_t offset, const Load& load) {
    const auto address = reinterpret_cast<std::uintptr_t>(file);
    Bucket& bucket =
        buckets_[mixed(address + (std::uint64_t{number} << 32), 0x9E3779B97F4A7C15) % kBuckets];
    const std::lock_guard lock(bucket.mutex);
    auto slot = std::ranges::find_if(
        bucket.slots, [&](const Slot& held) { return held.file == file && held.number == number; });
    if (slot == bucket.slots.end()) {
      (--slot)->file = nullptr;  // in case the block is damaged
      if (!slot->block) slot->block = std::make_unique<Block>();
      load(*slot->block);
      slot->file = file;
      slot->number = number;
    }
    for (; slot != bucket.slots.begin(); --slot) std::iter_swap(slot, slot - 1);
    return (*slot->block)[offset];
  }

 private:
  // 6 MB in all, taken as it is needed.
  static constexpr std::size_t kBuckets = 384;
  static constexpr std::size_t kSlots = 4;

  struct Slot {
    const void* file = nullptr;
    std::size_t number = 0;
    std::unique_ptr<Block> block;
  };

  struct alignas(64) Bucket {
    std::mutex mutex;
    std::array<Slot, kSlots> slots;  // the latest used first
  };

  std::vector<Bucket> buckets_{kBuckets};
};

}  // namespace orloj
