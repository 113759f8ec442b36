// A tablebase unpacked in memory, as building and verifying need it.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/wdl_distance.hpp"
#include "engine/tablebase/index.hpp"
#include "engine/tablebase/summary.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

class UnpackedTablebase {
 public:
  // Bytes for each index: what later tablebases need, and what only this tablebase's own files
  // need.
  static constexpr std::size_t kDtmBytes = sizeof(WdlDistance);
  static constexpr std::size_t kDtzBytes = 1;
  static constexpr int kMaxDtz = 254;

  // Every index starts unused. Throws OutOfMemory.
  UnpackedTablebase(const Description& rules, const Material& material);

  const Indexer& indexer() const { return indexer_; }
  const Placements& placements() const { return placements_; }

  // WDL with DTM.
  WdlDistance value(std::size_t index) const { return values_[index]; }
  // A position with no capture pending. Files hold only those.
  bool is_quiet(std::size_t index) const { return dtz_[index] != 0; }
  int dtz(std::size_t index) const {
    return is_quiet(index) ? dtz_[index] - 1 : static_cast<int>(value(index) != kDrawn);
  }

  // Threads may set different indices at once.
  void set_quiet(std::size_t index, WdlDistance value, int dtz) {
    values_[index] = value;
    dtz_[index] = static_cast<std::uint8_t>(dtz + 1);
  }
  void set_capture(std::size_t index, WdlDistance value) { values_[index] = value; }

  // With White to move, and with Black to move (seen with the colours swapped).
  std::array<Summary, 2> summaries(int threads) const;

  // Only value() may be read afterwards.
  void free_dtz();

 private:
  Indexer indexer_;
  Placements placements_;
  LargeMemory dtm_memory_;
  std::optional<LargeMemory> dtz_memory_;
  WdlDistance* values_;
  std::uint8_t* dtz_;
};

// The tablebases that are in memory, by material.
class UnpackedSet {
 public:
  UnpackedTablebase& add(std::unique_ptr<UnpackedTablebase> tablebase);
  void drop(const Material& material);
  bool has(const Material& material) const { return by_key_[material.key()] != nullptr; }

  // The position's tablebase must be here.
  WdlDistance value(const Position& position) const {
    if (position.own == 0) return lost_in(0);
    const UnpackedTablebase& tablebase = *by_key_[Material::of_mover(position).key()];
    return tablebase.value(tablebase.indexer().index(position));
  }

  template <Variant V>
  WdlDistance best_capture(const Position& position) const {
    MoveList captures;
    V::add_captures(position, captures);
    WdlDistance least = won_in(0);
    for (const Move& capture : captures) least = std::min(least, value(position.after(capture)));
    return one_ply_before(least);
  }

 private:
  std::vector<std::shared_ptr<const UnpackedTablebase>> by_key_{Material::kKeyCount};
};

// Calls `work(first, last)` for the runs of `length` that make up `size`, on up to `threads`
// threads.
template <typename Work>
void for_each_run(std::size_t size, std::size_t length, int threads, const Work& work) {
  for_each_index((size + length - 1) / length, threads,
                 [&](std::size_t run) { work(run * length, std::min(size, (run + 1) * length)); });
}

}  // namespace orloj
