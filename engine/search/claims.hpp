// Which steps the threads of one search are busy with, so that two seldom search the same.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "engine/board/key.hpp"
#include "engine/search/move_code.hpp"

namespace orloj {

// A claim only changes the order of moves, so one that is lost to a race or a collision is
// harmless.
class Claims {
 public:
  // Holds a step of a position for as long as it lives, unless another thread already does.
  class Claim {
   public:
    Claim() = default;
    Claim(Claims& claims, Key position, MoveCode step) {
      const Key key = mixed(position ^ step, 0xD6E8FEB86659FD93);
      const auto mark = static_cast<std::uint32_t>(key >> 32) | 1U;
      auto& slot = claims.slots_[key % claims.slots_.size()];
      is_anothers_ = slot.load(std::memory_order_relaxed) == mark;
      if (is_anothers_) return;
      slot.store(mark, std::memory_order_relaxed);
      held_ = &slot;
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
      if (held_ != nullptr) held_->store(0, std::memory_order_relaxed);
    }

    bool is_anothers() const { return is_anothers_; }

   private:
    std::atomic<std::uint32_t>* held_ = nullptr;
    bool is_anothers_ = false;
  };

 private:
  alignas(64) std::array<std::atomic<std::uint32_t>, 4096> slots_{};
};

using Claim = Claims::Claim;

}  // namespace orloj
