// Some placements of one side that its quiet moves never leave, with all its moves but captures.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/tablebase/building/column_set.hpp"

namespace orloj {

// A move is listed whatever the enemy's placement. Where an enemy stands on its target, it leads to
// an unused cell.
class SideBlock {
 public:
  // A quiet move. Those of a flying king along one ray follow each other.
  struct Step {
    std::uint32_t row : 31;       // in this block
    std::uint32_t goes_past : 1;  // the target of the step before it
  };

  // A man's move to the next rank.
  struct Advance {
    std::uint32_t number : 31;  // in the stage below
    std::uint32_t crowns : 1;
  };

  // The placements that make up one block, or more if those are few.
  static std::uint32_t usual_size(const Description& rules, std::uint32_t king_sets,
                                  std::uint32_t stage_size);
  static std::vector<SideBlock> of_stage(RuleSet rules, const SideIndex& side, int stage,
                                         int threads);

  std::uint32_t first() const { return first_; }
  std::uint32_t size() const { return size_; }
  const std::vector<ColumnSet>& column_sets() const { return column_sets_; }
  const Placement& placement(std::uint32_t row) const {
    return column_sets_[row / kColumns].placement(static_cast<int>(row % kColumns));
  }
  std::span<const Step> steps(std::uint32_t row) const {
    return {steps_.data() + starts_[row].step, steps_.data() + starts_[row + 1].step};
  }
  std::span<const Advance> advances(std::uint32_t row) const {
    return {advances_.data() + starts_[row].advance, advances_.data() + starts_[row + 1].advance};
  }

 private:
  struct Start {
    std::uint32_t step;
    std::uint32_t advance;
  };

  void add_moves(RuleSet rules, const SideIndex& side, const Placement& own);

  std::uint32_t first_ = 0;
  std::uint32_t size_ = 0;
  std::vector<ColumnSet> column_sets_;
  std::vector<Start> starts_{Start{}};
  std::vector<Step> steps_;
  std::vector<Advance> advances_;
};

}  // namespace orloj
