#include "engine/tablebase/building/side_block.hpp"

#include "engine/platform/threads.hpp"
#include "engine/tablebase/index/ways.hpp"

namespace orloj {

std::uint32_t SideBlock::usual_size(const Description& rules, std::uint32_t king_sets,
                                    std::uint32_t stage_size) {
  constexpr std::uint32_t kLeastSize = 128;
  // A man's sideways step leads to another formation of the stage.
  if (rules.orthogonal_moves) return stage_size;
  return std::min(stage_size, (kLeastSize + king_sets - 1) / king_sets * king_sets);
}

std::vector<SideBlock> SideBlock::of_stage(RuleSet rules, const SideIndex& side, int stage,
                                           int threads) {
  const std::uint32_t all = side.size(stage);
  if (all == 0) return {};
  const std::uint32_t usual = usual_size(rules.description(), side.king_sets(), all);
  std::vector<SideBlock> blocks((all + usual - 1) / usual);
  for_each_index(blocks.size(), threads, [&](std::size_t index) {
    SideBlock& block = blocks[index];
    block.first_ = static_cast<std::uint32_t>(index) * usual;
    block.size_ = std::min(usual, all - block.first_);
    block.column_sets_ = ColumnSet::cover(rules, side, stage, block.first_, block.size_);
    for (std::uint32_t row = 0; row < block.size_; ++row) {
      if (block.placement(row).is_used()) block.add_moves(rules, side, block.placement(row));
      block.starts_.push_back({static_cast<std::uint32_t>(block.steps_.size()),
                               static_cast<std::uint32_t>(block.advances_.size())});
    }
    block.steps_.shrink_to_fit();
  });
  return blocks;
}

void SideBlock::add_moves(RuleSet rules, const SideIndex& side, const Placement& own) {
  const Description& description = rules.description();
  const auto add = [&](Square from, Square to, bool goes_past) {
    const bool is_king = contains(own.kings, from);
    const bool crowns = !is_king && contains(far_rank(Colour::kWhite), to);
    Placement next{own.men & ~bit(from), own.kings & ~bit(from)};
    (is_king || crowns ? next.kings : next.men) |= bit(to);
    const SideIndex& index = crowns ? SideIndex::of(rules, side.men() - 1, side.kings() + 1) : side;
    const std::uint32_t number = index.place_of(next).number;
    if (is_king || rank_of(from) == rank_of(to)) {
      steps_.push_back({number - first_, goes_past});
    } else {
      advances_.push_back({number, crowns});
    }
  };
  for (const Square from : Squares(own.pieces())) {
    const bool is_king = contains(own.kings, from);
    for (const Way& way : ways_of(description, is_king)) {
      for (Square at = from; contains(way.room, at); at += way.direction) {
        if (contains(own.pieces(), at + way.direction)) break;
        add(from, at + way.direction, at != from);
        if (!is_king || !description.flying_kings) break;
      }
    }
  }
}

}  // namespace orloj
