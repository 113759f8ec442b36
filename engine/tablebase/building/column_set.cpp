#include "engine/tablebase/building/column_set.hpp"

namespace orloj {

std::vector<ColumnSet> ColumnSet::cover(RuleSet rules, const SideIndex& side, int stage,
                                        std::uint32_t first, std::uint32_t size) {
  std::vector<ColumnSet> sets;
  sets.reserve((size + kColumns - 1) / kColumns);
  side.for_each(stage, first, size, [&](const Placement& placement) {
    if (sets.empty() || sets.back().size() == kColumns) sets.push_back({side, stage});
    sets.back().add(rules, placement);
  });
  return sets;
}

void ColumnSet::add(RuleSet rules, const Placement& placement) {
  const std::uint32_t column = size_++;
  placements_[column] = placement;
  if (!placement.is_used()) return;
  used_ |= Columns{1} << column;
  std::uint32_t* without = without_[column].data();
  for (const Square square : Squares(placement.pieces())) {
    pieces_[63 - square] |= Columns{1} << column;
    if (contains(placement.kings, square)) kings_[63 - square] |= Columns{1} << column;
    const Placement left{placement.men & ~bit(square), placement.kings & ~bit(square)};
    *without++ = SideIndex::of(rules, count(left.men), count(left.kings)).place_of(left).number;
  }
}

}  // namespace orloj
