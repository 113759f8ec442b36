#include "engine/tablebase/building/column_set.hpp"

namespace orloj {

std::vector<ColumnSet> ColumnSet::cover(RuleSet rules, const SideIndex& side, int stage,
                                        std::uint32_t first, std::uint32_t size,
                                        Bitboard kings_wanted) {
  std::vector<ColumnSet> sets;
  sets.reserve((size + kColumns - 1) / kColumns);
  side.for_each(stage, first, size, [&](const Placement& placement) {
    if (sets.empty() || sets.back().size() == kColumns) sets.push_back({side, stage});
    sets.back().add(
        rules, placement,
        placement.is_used() && (kings_wanted == 0 || (placement.kings & kings_wanted) != 0));
  });
  for (ColumnSet& set : sets) set.find_jumps(rules.description());
  return sets;
}

void ColumnSet::add(RuleSet rules, const Placement& placement, bool is_used) {
  const std::uint32_t column = size_++;
  placements_[column] = placement;
  if (!is_used) return;
  used_ |= Columns{1} << column;
  std::uint32_t* without = without_[column].data();
  for (const Square square : Squares(placement.pieces())) {
    pieces_[63 - square] |= Columns{1} << column;
    if (contains(placement.kings, square)) kings_[63 - square] |= Columns{1} << column;
    const Placement left{placement.men & ~bit(square), placement.kings & ~bit(square)};
    *without++ = SideIndex::of(rules, count(left.men), count(left.kings)).place_of(left).number;
  }
}

void ColumnSet::find_jumps(const Description& rules) {
  if (used_ == 0) return;
  for (const Way& way : ways_of(rules, true)) {
    const auto index = static_cast<std::size_t>(&way - kWays.data());
    // From the far end of each line, so that the next square is known.
    for (int step = 0; step < kSquareCount; ++step) {
      const Square from = way.direction > 0 ? kSquareCount - 1 - step : step;
      const Square next = from + way.direction;
      if (!contains(way.room & rules.squares, from) || !contains(way.room, next)) continue;
      const Columns further = rules.flying_kings ? jumps_[next][index] & ~pieces_[next] : 0;
      jumps_[from][index] = (pieces_[next] & ~pieces_[next + way.direction]) | further;
    }
  }
}

}  // namespace orloj
