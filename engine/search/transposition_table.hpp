// The transposition table (TT), shared by all threads without locks.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "engine/board/key.hpp"
#include "engine/eval/score.hpp"
#include "engine/platform/memory.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/move_code.hpp"

namespace orloj {

enum class Bound { kNone = 0, kUpper = 1, kLower = 2, kExact = 3 };

struct TtEntry {
  MoveCode move = kNoMove;  // may belong to another position: check it before playing it
  Score score = 0;
  Depth depth = 0;
  Bound bound = Bound::kNone;

  bool is_at_least(Score least) const {
    return (static_cast<int>(bound) & 2) != 0 && score >= least;
  }
  bool is_at_most(Score most) const { return (static_cast<int>(bound) & 1) != 0 && score <= most; }
};

// An entry is one atomic word, so no thread can see half of one. Wins are stored by their distance
// from the position, and given by their distance from the root, which is `ply` plies above it.
class TranspositionTable {
 public:
  // Throws OutOfMemory.
  explicit TranspositionTable(std::size_t megabytes);

  void clear();
  // The first use of a page costs time, which is better spent before a clock is running.
  void touch_pages();
  // Ages every entry, so that those of earlier searches make way first.
  void new_search();
  // How much of it the current search has filled.
  int hashfull() const;

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  TtEntry probe(Key key, int ply) const {
    Word found = 0;
    for (const auto& slot : bucket_of(key).slots) {
      const Word word = slot.load(std::memory_order_relaxed);
      found = holds(word, key) ? word : found;
    }
    return {static_cast<MoveCode>(kMove.of(found)),
            adjusted_by_ply(static_cast<std::int16_t>(kScore.of(found)), ply), kDepth.of(found),
            static_cast<Bound>(kBound.of(found))};
  }

  void store(Key key, int ply, TtEntry entry) {
    std::atomic<Word>& slot = slot_for(key);
    const Word old = slot.load(std::memory_order_relaxed);
    if (holds(old, key)) {
      if (entry.bound != Bound::kExact && replacement_value(old) > entry.depth + kDepthGivenUp)
        return;
      if (entry.move == kNoMove) entry.move = kMove.of(old);
    }
    slot.store(kCheck.with(key) | kMove.with(entry.move) |
                   kScore.with(adjusted_by_ply(entry.score, -ply)) | kDepth.with(entry.depth) |
                   kBound.with(static_cast<int>(entry.bound)) | kAge.with(age_),
               std::memory_order_relaxed);
  }

 private:
  using Word = std::uint64_t;

  struct Field {
    int first;
    int bits;

    constexpr Word mask() const { return (Word{1} << bits) - 1; }
    constexpr int of(Word word) const { return static_cast<int>(word >> first & mask()); }
    constexpr Word with(Word value) const { return (value & mask()) << first; }
  };

  struct Bucket {
    std::array<std::atomic<Word>, 4> slots;
  };

  static constexpr Field kCheck{0, 21};
  static constexpr Field kMove{21, 14};
  static constexpr Field kBound{35, 2};
  static constexpr Field kAge{37, 4};
  static constexpr Field kDepth{41, 7};
  static constexpr Field kScore{48, 16};
  // A fresh result replaces a deeper one of the same position, up to this many plies deeper.
  static constexpr Depth kDepthGivenUp = 3;
  static constexpr Depth kDepthForEachAge = 4;

  static constexpr bool holds(Word word, Key key) { return kCheck.of(word ^ key) == 0; }

  static constexpr Score adjusted_by_ply(Score score, int plies) {
    if (!is_decided(score)) return score;
    return score > 0 ? score - plies : score + plies;
  }

  // The key's high bits choose the bucket, and its low bits are the check.
  Bucket& bucket_of(Key key) const {
    return static_cast<Bucket*>(memory_.data())[high_product(key, size_)];
  }

  int replacement_value(Word word) const {
    return kDepth.of(word) -
           kDepthForEachAge * static_cast<int>((age_ - kAge.of(word)) & kAge.mask());
  }

  // The position's own slot, or else the one least worth keeping. Written without branches.
  std::atomic<Word>& slot_for(Key key) const {
    auto& slots = bucket_of(key).slots;
    unsigned least = ~0U;
    for (unsigned index = 0; index < slots.size(); ++index) {
      const Word word = slots[index].load(std::memory_order_relaxed);
      const unsigned rank = (replacement_value(word) + 128) * static_cast<unsigned>(word != 0) + 1;
      least = std::min(least, rank * static_cast<unsigned>(!holds(word, key)) << 2 | index);
    }
    return slots[least & 3];
  }

  void wipe();

  LargeMemory memory_;
  std::size_t size_;
  int age_ = 0;
  bool is_used_ = false;
  bool is_touched_ = false;
};

}  // namespace orloj
