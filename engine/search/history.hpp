// How well each step has done so far, alone and as an answer to the move before it.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/board/key.hpp"
#include "engine/eval/score.hpp"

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

// The three rows of a History that apply in one position.
class StepHistory {
 public:
  StepHistory(Merits& alone, Merits& as_answer, Merits& as_sequel)
      : alone_(alone), as_answer_(as_answer), as_sequel_(as_sequel) {}

  // Within three times kMaxMerit of zero.
  int merit(MoveSlot slot) const { return alone_[slot] + as_answer_[slot] + as_sequel_[slot]; }

  void reward(MoveSlot slot, int bonus, int rows) {
    pull(alone_[slot], bonus);
    if (rows > 0) pull(as_answer_[slot], bonus);
    if (rows > 1) pull(as_sequel_[slot], bonus);
  }

  // The nearer a merit is to its limit, the less it moves that way.
  static void pull(std::int16_t& merit, int bonus) {
    merit = static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / kMaxMerit);
  }

 private:
  Merits& alone_;
  Merits& as_answer_;
  Merits& as_sequel_;
};

class History {
 public:
  StepHistory after(Colour side, MoveSlot own_last, MoveSlot enemy_last) {
    Side& tables = sides_[static_cast<int>(side)];
    return {tables.alone, tables.answers[enemy_last], tables.sequels[own_last]};
  }

  std::int16_t& correction(Colour side, int which, Bitboard men) {
    return sides_[static_cast<int>(side)].corrections[which][men * 0x9E3779B97F4A7C15 >> 52];
  }

 private:
  struct Side {
    Merits alone;
    std::array<Merits, kMoveSlots> answers;
    std::array<Merits, kMoveSlots> sequels;
    std::array<std::array<std::int16_t, 4096>, 2> corrections;
  };

  std::array<Side, 2> sides_;
};

}  // namespace orloj
