// Up to 64 placements of the enemy, laid out so that one step of a capture is tried on all at once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/tablebase/index/side_index.hpp"
#include "engine/tablebase/index/ways.hpp"

namespace orloj {

inline constexpr std::uint32_t kColumns = 64;
// A bit for each placement of a set.
using Columns = std::uint64_t;

// Squares are those that the side to move sees.
class ColumnSet {
 public:
  // The sets for so many placements in a row of one stage. If `kings_wanted` has any square, a
  // placement without a king on one of them counts as unused.
  static std::vector<ColumnSet> cover(RuleSet rules, const SideIndex& side, int stage,
                                      std::uint32_t first, std::uint32_t size,
                                      Bitboard kings_wanted = 0);

  const SideIndex& side() const { return *side_; }
  int stage() const { return stage_; }
  std::uint32_t size() const { return size_; }
  Columns used() const { return used_; }
  Columns with_piece(Square square) const { return pieces_[square]; }
  Columns with_king(Square square) const { return kings_[square]; }

  // Those in which a king alone on the board could jump that way: more than really can.
  Columns with_jump(Square from, const Way& way) const { return jumps_[from][&way - kWays.data()]; }

  // As the enemy sees it.
  const Placement& placement(int column) const { return placements_[column]; }
  // Its number once the piece on a square is gone.
  std::uint32_t number_without(int column, Square square) const {
    return without_[column][count(placements_[column].pieces() & (bit(63 - square) - 1))];
  }

 private:
  ColumnSet(const SideIndex& side, int stage) : side_(&side), stage_(stage) {}

  void add(RuleSet rules, const Placement& placement, bool is_used);
  void find_jumps(const Description& rules);

  const SideIndex* side_;
  int stage_;
  std::uint32_t size_ = 0;
  Columns used_ = 0;
  std::array<Columns, kSquareCount> pieces_{};
  std::array<Columns, kSquareCount> kings_{};
  std::array<std::array<Columns, kWays.size()>, kSquareCount> jumps_{};
  std::array<Placement, kColumns> placements_;
  std::array<std::array<std::uint32_t, kMaxTablebasePieces>, kColumns> without_{};
};

}  // namespace orloj
