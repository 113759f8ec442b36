#include "engine/tablebase/index/side_index.hpp"

#include <array>

#include "engine/platform/lazy.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

Bitboard squares_for_men(const Description& rules) {
  return rules.squares & ~far_rank(Colour::kWhite);
}

int ranks_to_go(Square man) { return 7 - rank_of(man); }

}  // namespace

const SideIndex& SideIndex::of(RuleSet rules, int men, int kings) {
  using ByKings = std::array<Lazy<SideIndex>, kMaxTablebasePieces>;
  using ByRules = std::array<std::array<ByKings, kMaxTablebasePieces>, kVariants.size()>;
  // Never destroyed: a search may still be running when the process exits.
  static const auto* const kIndexes = new ByRules;
  return (*kIndexes)[rules.index()][men][kings].get(
      [&] { return SideIndex(rules.description(), men, kings); });
}

std::vector<double> SideIndex::stage_sizes(const Description& rules, int men, int kings) {
  // By the men placed so far, and their stage.
  std::vector<std::vector<double>> ways(men + 1, std::vector<double>(stages_of(men)));
  ways[0][0] = binomial(count(rules.squares), kings);
  for (const Square square : Squares(squares_for_men(rules))) {
    for (int placed = men; placed > 0; --placed) {
      for (int stage = ranks_to_go(square); stage < stages_of(men); ++stage) {
        ways[placed][stage] += ways[placed - 1][stage - ranks_to_go(square)];
      }
    }
  }
  return ways[men];
}

SideIndex::SideIndex(const Description& rules, int men, int kings)
    : men_(men),
      kings_(kings),
      man_group_(squares_for_men(rules), men),
      king_group_(rules.squares, kings),
      king_sets_(king_group_.sets()),
      formations_(stages()),
      unmirrored_(stages()),
      formation_places_(man_group_.size()) {
  const std::vector<Bitboard> all = man_group_.sets();
  for (const bool comes_last : {false, true}) {
    for (std::size_t index = 0; index < all.size(); ++index) {
      if ((rules.mirror_symmetric() && needs_mirroring(all[index])) != comes_last) continue;
      int stage = 0;
      for (const Square man : Squares(all[index])) stage += ranks_to_go(man);
      formation_places_[index] = {stage, formations_in(stage)};
      formations_[stage].push_back(all[index]);
      if (!comes_last) ++unmirrored_[stage];
    }
  }
}

}  // namespace orloj
