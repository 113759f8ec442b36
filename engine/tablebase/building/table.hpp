// A table unpacked in memory, as building and verifying need it.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/worth.hpp"
#include "engine/tablebase/layout.hpp"
#include "engine/tablebase/summary.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

class Table {
 public:
  // Bytes for each slot: what later tables need, and what only this table's own files need.
  static constexpr std::size_t kLastingBytes = sizeof(Worth);
  static constexpr std::size_t kPassingBytes = 1;
  static constexpr int kMaxPliesToProgress = 254;

  // Every slot starts unused. Throws OutOfMemory.
  Table(const Description& rules, const Material& material);

  const Layout& layout() const { return layout_; }
  const Placements& placements() const { return placements_; }

  // By the distance to the end.
  Worth worth(std::size_t slot) const { return worths_[slot]; }
  // A position with no capture pending. Files hold only those.
  bool is_quiet(std::size_t slot) const { return progress_[slot] != 0; }
  int plies_to_progress(std::size_t slot) const {
    return is_quiet(slot) ? progress_[slot] - 1 : static_cast<int>(worth(slot) != kDrawn);
  }

  // Threads may set different slots at once.
  void set_quiet(std::size_t slot, Worth worth, int plies_to_progress) {
    worths_[slot] = worth;
    progress_[slot] = static_cast<std::uint8_t>(plies_to_progress + 1);
  }
  void set_capture(std::size_t slot, Worth worth) { worths_[slot] = worth; }

  // With White to move, and with Black to move (seen with the colours swapped).
  std::array<Summary, 2> summaries(int threads) const;

  // Frees the passing bytes. Only worth() may be read afterwards.
  void keep_only_worths();

 private:
  Layout layout_;
  Placements placements_;
  LargeMemory worth_memory_;
  std::optional<LargeMemory> progress_memory_;
  Worth* worths_;
  std::uint8_t* progress_;
};

// The tables that are in memory, by material.
class TableSet {
 public:
  Table& add(std::unique_ptr<Table> table);
  void drop(const Material& material);
  bool has(const Material& material) const { return by_key_[material.key()] != nullptr; }

  // The position's table must be here.
  Worth worth(const Position& position) const {
    if (position.own == 0) return lost_in(0);
    const Table& table = *by_key_[Material::of_mover(position).key()];
    return table.worth(table.layout().slot(position));
  }

  template <Variant V>
  Worth best_capture(const Position& position) const {
    MoveList captures;
    V::add_captures(position, captures);
    Worth least = won_in(0);
    for (const Move& capture : captures) least = std::min(least, worth(position.after(capture)));
    return one_ply_before(least);
  }

 private:
  std::vector<std::shared_ptr<const Table>> by_key_{Material::kKeyCount};
};

// Calls `work(first, last)` for the runs of `length` that make up `size`, on up to `threads`
// threads.
template <typename Work>
void for_each_run(std::size_t size, std::size_t length, int threads, const Work& work) {
  for_each_index((size + length - 1) / length, threads,
                 [&](std::size_t run) { work(run * length, std::min(size, (run + 1) * length)); });
}

}  // namespace orloj
