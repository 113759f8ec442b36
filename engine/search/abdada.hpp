// ABDADA: marks the moves that threads are searching, so that the others can defer them.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "engine/board/key.hpp"
#include "engine/search/move_code.hpp"

namespace orloj {

// A mark only changes the order of moves, so one that is lost to a race or a collision is
// harmless.
class BusyMoves {
 public:
  // Marks a move of a position for as long as it lives, unless another thread already does.
  class BusyMark {
   public:
    BusyMark() = default;
    BusyMark(BusyMoves& busy_moves, Key position, MoveCode move) {
      const Key key = mixed(position ^ move, 0xD6E8FEB86659FD93);
      const auto mark = static_cast<std::uint32_t>(key >> 32) | 1U;
      auto& slot = busy_moves.slots_[key % busy_moves.slots_.size()];
      was_busy_ = slot.load(std::memory_order_relaxed) == mark;
      if (was_busy_) return;
      slot.store(mark, std::memory_order_relaxed);
      held_ = &slot;
    }
    BusyMark(const BusyMark&) = delete;
    BusyMark& operator=(const BusyMark&) = delete;
    ~BusyMark() {
      if (held_ != nullptr) held_->store(0, std::memory_order_relaxed);
    }

    bool was_busy() const { return was_busy_; }

   private:
    std::atomic<std::uint32_t>* held_ = nullptr;
    bool was_busy_ = false;
  };

 private:
  alignas(64) std::array<std::atomic<std::uint32_t>, 4096> slots_{};
};

using BusyMark = BusyMoves::BusyMark;

}  // namespace orloj
