// How well each step has done so far, alone and as an answer to the move before it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/board/square.hpp"

namespace orloj {

// A move by its direction and its end. That is all a short step has, and keeps the tables small.
using MoveSlot = int;

inline constexpr int kMoveSlots = 8 * kSquareCount;

inline constexpr auto kSlotOfDistance = [] {
  constexpr std::array kWays{kEast, kNorth + kWest, kNorth + kEast, kNorth};
  std::array<std::int16_t, 2 * kSquareCount> slots{};
  for (int way = 0; way < 4; ++way) {
    for (int distance = kWays[way]; distance < kSquareCount; distance += kWays[way]) {
      slots[kSquareCount + distance] = static_cast<std::int16_t>(way * kSquareCount);
      slots[kSquareCount - distance] = static_cast<std::int16_t>((way + 4) * kSquareCount);
    }
  }
  return slots;
}();

constexpr MoveSlot slot_of(Square from, Square to) {
  return kSlotOfDistance[kSquareCount + to - from] + to;
}

inline constexpr int kMaxMerit = 16384;

using Merits = std::array<std::int16_t, kMoveSlots>;

// The first steps that a node tried in vain.
class FailedSteps {
 public:
  // User-provided, so that the slots are left unwritten.
  FailedSteps() {}

  void add(MoveSlot slot) {
    if (size_ < slots_.size()) slots_[size_++] = slot;
  }
  const MoveSlot* begin() const { return slots_.data(); }
  const MoveSlot* end() const { return slots_.data() + size_; }

 private:
  std::array<MoveSlot, 32> slots_;
  std::size_t size_ = 0;
};

// The two rows of a History that apply in one position.
class StepHistory {
 public:
  StepHistory(Merits& alone, Merits& as_answer) : alone_(alone), as_answer_(as_answer) {}

  // Within twice kMaxMerit of zero.
  int merit(MoveSlot slot) const { return alone_[slot] + as_answer_[slot]; }

  // The step that cut a node off gains what each of those before it loses.
  void learn(MoveSlot success, const FailedSteps& failures, int bonus) {
    bonus = std::min(bonus, kMaxMerit / 8);
    reward(success, bonus);
    for (const MoveSlot failure : failures) reward(failure, -bonus);
  }

 private:
  // The nearer a merit is to its limit, the less it moves that way.
  void reward(MoveSlot slot, int bonus) {
    const auto moved = [&](int merit) {
      return static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / kMaxMerit);
    };
    alone_[slot] = moved(alone_[slot]);
    as_answer_[slot] = moved(as_answer_[slot]);
  }

  Merits& alone_;
  Merits& as_answer_;
};

class History {
 public:
  StepHistory after(Colour side, MoveSlot last_move) {
    Side& tables = sides_[static_cast<int>(side)];
    return {tables.alone, tables.answers[last_move]};
  }

 private:
  struct Side {
    Merits alone;
    std::array<Merits, kMoveSlots> answers;
  };

  std::array<Side, 2> sides_;
};

}  // namespace orloj
