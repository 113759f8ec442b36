// The solver's transposition table, which all its threads share with no lock.
#pragma once

#include <bit>
#include <optional>
#include <span>

#include "engine/platform/memory.hpp"
#include "engine/platform/relaxed.hpp"
#include "engine/solver/finding.hpp"

namespace orloj {

// It starts small, so that an easy position pays for no more memory than it needs.
class ProofTable {
 public:
  // The key is stored XOR the data, so an entry that two threads tore matches nothing.
  struct Entry {
    std::uint64_t check;
    std::uint64_t data;

    Key key() const { return check ^ data; }
    // The binary logarithm of the nodes that it cost, from 1; 0 for an empty entry.
    unsigned work() const { return data & 63; }
  };

  // Throws OutOfMemory.
  explicit ProofTable(std::size_t most_megabytes);

  void prefetch(Key key) const { __builtin_prefetch(bucket(key).data()); }

  std::optional<Finding> find(Key key) const {
    for (Entry& slot : bucket(key)) {
      if (const Entry entry = load(slot); entry.key() == key) return unpacked(entry.data);
    }
    return std::nullopt;
  }

  // A final result is never overwritten by less.
  void store(Key key, const Finding& finding, std::uint64_t nodes);
  void erase(Key key);

  // For these no search may be running.
  // Grows, if it may, so that so many entries would leave it half empty.
  void make_room(std::uint64_t entries);
  std::span<const Entry> entries() const { return all_entries(memory_); }
  void insert(const Entry& entry);

 private:
  static constexpr std::size_t kBucketEntries = 4;

  static std::span<Entry> all_entries(const LargeMemory& memory) {
    return {static_cast<Entry*>(memory.data()), memory.size() / sizeof(Entry)};
  }

  std::span<Entry> bucket(Key key) const {
    const std::span<Entry> all = all_entries(memory_);
    const auto index = static_cast<std::size_t>(high_product(key, all.size() / kBucketEntries));
    return all.subspan(index * kBucketEntries, kBucketEntries);
  }

  static Entry load(Entry& slot) { return {load_relaxed(slot.check), load_relaxed(slot.data)}; }
  static void save(Entry& slot, Key key, std::uint64_t data);
  Entry& slot_for(Key key) const;

  // From the top: two numbers of 28 bits, the status, and the work.
  static Finding unpacked(std::uint64_t data) {
    const auto number = [](std::uint64_t bits) {
      return double{std::bit_cast<float>(static_cast<std::uint32_t>(bits & 0xFFFFFFF) << 3)};
    };
    const auto status = static_cast<Status>(data >> 6 & 3);
    if (status != Status::kOpen) return Finding::solved(status, number(data >> 36));
    return {status, {number(data >> 36), number(data >> 8)}};
  }

  std::size_t most_megabytes_;
  LargeMemory memory_;
};

}  // namespace orloj
