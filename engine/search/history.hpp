// The history heuristic for quiet moves: main history, and one ply of continuation history.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/board/square.hpp"

namespace orloj {

// A move by its direction and its end. That is all a short step has, and keeps the tables small.
using MoveIndex = int;

inline constexpr int kMoveIndices = 8 * kSquareCount;

inline constexpr auto kIndexOfDistance = [] {
  constexpr std::array kWays{kEast, kNorth + kWest, kNorth + kEast, kNorth};
  std::array<std::int16_t, 2 * kSquareCount> indices{};
  for (int way = 0; way < 4; ++way) {
    for (int distance = kWays[way]; distance < kSquareCount; distance += kWays[way]) {
      indices[kSquareCount + distance] = static_cast<std::int16_t>(way * kSquareCount);
      indices[kSquareCount - distance] = static_cast<std::int16_t>((way + 4) * kSquareCount);
    }
  }
  return indices;
}();

constexpr MoveIndex move_index(Square from, Square to) {
  return kIndexOfDistance[kSquareCount + to - from] + to;
}

inline constexpr int kMaxHistory = 16384;

// History gravity: the nearer a score is to its limit, the less it moves that way.
inline void add_with_gravity(std::int16_t& score, int bonus) {
  score = static_cast<std::int16_t>(score + bonus - score * std::abs(bonus) / kMaxHistory);
}

using HistoryTable = std::array<std::int16_t, kMoveIndices>;

// The first quiet moves that a node tried in vain.
class FailedQuiets {
 public:
  // User-provided, so that the entries are left unwritten.
  FailedQuiets() {}

  void add(MoveIndex index) {
    if (size_ < moves_.size()) moves_[size_++] = index;
  }
  const MoveIndex* begin() const { return moves_.data(); }
  const MoveIndex* end() const { return moves_.data() + size_; }

 private:
  std::array<MoveIndex, 32> moves_;
  std::size_t size_ = 0;
};

// The two rows of a History that apply in one position.
class QuietHistory {
 public:
  QuietHistory(HistoryTable& main, HistoryTable& continuation)
      : main_(main), continuation_(continuation) {}

  // Within twice kMaxHistory of zero.
  int score(MoveIndex index) const { return main_[index] + continuation_[index]; }

  // The move that caused a cutoff gains what each of those before it loses.
  void update(MoveIndex success, const FailedQuiets& failures, int bonus) {
    bonus = std::min(bonus, kMaxHistory / 8);
    apply_bonus(success, bonus);
    for (const MoveIndex failure : failures) apply_bonus(failure, -bonus);
  }

 private:
  void apply_bonus(MoveIndex index, int bonus) {
    add_with_gravity(main_[index], bonus);
    add_with_gravity(continuation_[index], bonus);
  }

  HistoryTable& main_;
  HistoryTable& continuation_;
};

class History {
 public:
  QuietHistory after(Colour side, MoveIndex last_move) {
    Side& tables = sides_[static_cast<int>(side)];
    return {tables.main, tables.continuation[last_move]};
  }

 private:
  struct Side {
    HistoryTable main;
    std::array<HistoryTable, kMoveIndices> continuation;
  };

  std::array<Side, 2> sides_;
};

}  // namespace orloj
