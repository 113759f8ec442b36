// Numbers the ways in which one side can place its pieces, whatever the other side does.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/index/piece_group.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// One side's pieces as that side sees the board: its men go north.
struct Placement {
  Bitboard men = 0;
  Bitboard kings = 0;

  constexpr Bitboard pieces() const { return men | kings; }
  // A number is unused if it puts a king on a man's square.
  constexpr bool is_used() const { return (men & kings) == 0; }
  constexpr Placement mirror_image() const { return {mirrored(men), mirrored(kings)}; }
  constexpr Placement for_opponent() const { return {rotated(men), rotated(kings)}; }
};

// A placement's *stage* is the number of ranks that its men have yet to go. Only progress changes
// it, and only downward.
struct Place {
  int stage = 0;
  std::uint32_t number = 0;  // within the stage
};

// A stage lists each *formation* of the men with every set of kings, in the order of their
// bitboards' values. On a mirror-symmetric board, formations that need mirroring come last.
class SideIndex {
 public:
  // Made once, and kept for all threads.
  static const SideIndex& of(RuleSet rules, int men, int kings);

  static constexpr int stages_of(int men) { return 7 * men + 1; }
  // The size of each stage, at no cost even for an index that is far too large to make.
  static std::vector<double> stage_sizes(const Description& rules, int men, int kings);

  int men() const { return men_; }
  int kings() const { return kings_; }
  int stages() const { return stages_of(men_); }
  std::uint32_t king_sets() const { return king_group_.size(); }
  std::uint32_t size(int stage) const { return formations_in(stage) * king_sets(); }
  // The placements at the start of a stage whose men need no mirroring.
  std::uint32_t unmirrored_size(int stage) const { return unmirrored_[stage] * king_sets(); }

  Place place_of(const Placement& placement) const {
    const Place formation = formation_places_[man_group_.unfolded_index(placement.men)];
    return {formation.stage,
            formation.number * king_sets() + king_group_.unfolded_index(placement.kings)};
  }

  Placement at(int stage, std::uint32_t number) const {
    return {formations_[stage][number / king_sets()], king_sets_[number % king_sets()]};
  }

  // Calls `visit(placement)` for so many numbers in a row.
  template <typename Visit>
  void for_each(int stage, std::uint32_t first, std::uint32_t size, Visit&& visit) const {
    const Bitboard* men = formations_[stage].data() + first / king_sets();
    for (std::uint32_t kings = first % king_sets(); size > 0; --size) {
      visit(Placement{*men, king_sets_[kings]});
      if (++kings == king_sets()) kings = 0, ++men;
    }
  }

 private:
  SideIndex(const Description& rules, int men, int kings);

  std::uint32_t formations_in(int stage) const {
    return static_cast<std::uint32_t>(formations_[stage].size());
  }

  int men_;
  int kings_;
  PieceGroup man_group_;
  PieceGroup king_group_;
  std::vector<Bitboard> king_sets_;
  std::vector<std::vector<Bitboard>> formations_;  // by stage
  std::vector<std::uint32_t> unmirrored_;          // by stage
  std::vector<Place> formation_places_;            // by their index in `man_group_`
};

}  // namespace orloj
