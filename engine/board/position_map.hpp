// An exact map from positions, for millions of them. The no-progress count is no part of a key.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "engine/board/key.hpp"

namespace orloj {

// A position must have a piece.
template <typename Value>
class PositionMap {
 public:
  std::size_t size() const { return size_; }

  const Value* find(const Position& position) const {
    const Slot& slot = slots_[place_of(position)];
    return slot.is_empty() ? nullptr : &slot.value;
  }

  // Adds it if it is new, which moves the other values.
  Value& operator[](const Position& position) {
    if (4 * size_ >= 3 * slots_.size()) grow();
    Slot& slot = slots_[place_of(position)];
    if (slot.is_empty()) {
      slot = {position.own, position.enemy, position.kings, position.turn, {}};
      ++size_;
    }
    return slot.value;
  }

 private:
  struct Slot {
    Bitboard own = 0;
    Bitboard enemy = 0;
    Bitboard kings = 0;
    Colour turn = Colour::kWhite;
    Value value{};

    bool is_empty() const { return (own | enemy) == 0; }
    Position position() const { return {own, enemy, kings, 0, turn}; }
  };

  std::size_t place_of(const Position& position) const {
    for (Key key = key_of(position);; ++key) {
      const std::size_t place = key & (slots_.size() - 1);
      if (slots_[place].is_empty() || slots_[place].position().repeats(position)) return place;
    }
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (!slot.is_empty()) slots_[place_of(slot.position())] = slot;
    }
  }

  std::vector<Slot> slots_{64};
  std::size_t size_ = 0;
};

}  // namespace orloj
