// Caches the WDL blocks that were unpacked last, for all threads and in bounded memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/board/key.hpp"
#include "engine/tablebase/tablebase_file.hpp"

namespace orloj {

class BlockCache {
 public:
  // Throws BadTablebaseFile.
  std::uint8_t byte(const TablebaseFile& file, std::size_t block, std::size_t offset) {
    const auto address = reinterpret_cast<std::uintptr_t>(&file);
    Bucket& bucket = buckets_[mixed(address + (block << 32), 0x9E3779B97F4A7C15) % kBuckets];
    const std::lock_guard lock(bucket.mutex);
    auto way = std::find_if(bucket.ways.begin(), bucket.ways.end(), [&](const Way& held) {
      return held.file == &file && held.block == block;
    });
    if (way == bucket.ways.end()) (--way)->load(file, block);
    for (; way != bucket.ways.begin(); --way) std::iter_swap(way, way - 1);
    return (*way->bytes)[offset];
  }

 private:
  using Unpacked = std::array<std::uint8_t, block_bytes(Metric::kWdl)>;

  // 6 MB in all, taken as it is needed.
  static constexpr std::size_t kBuckets = 384;
  static constexpr std::size_t kWays = 4;

  struct Way {
    const TablebaseFile* file = nullptr;
    std::size_t block = 0;
    std::unique_ptr<Unpacked> bytes;

    void load(const TablebaseFile& from, std::size_t number) {
      file = nullptr;  // in case the block is damaged
      if (!bytes) bytes = std::make_unique<Unpacked>();
      from.read_block(number, *bytes);
      file = &from;
      block = number;
    }
  };

  struct alignas(64) Bucket {
    std::mutex mutex;
    std::array<Way, kWays> ways;  // the latest used first
  };

  std::vector<Bucket> buckets_{kBuckets};
};

}  // namespace orloj
