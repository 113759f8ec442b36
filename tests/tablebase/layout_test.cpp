#include "engine/tablebase/layout.hpp"

#include "tests/tablebase/small_tables.hpp"

namespace orloj {
namespace {

bool is_an_image_of(const Position& stored, const Position& position, const Description& rules) {
  for (const Position& image : {position, position.with_colours_swapped()}) {
    if (stored == image || (rules.mirror_symmetric() && stored == mirror_image(image))) return true;
  }
  return false;
}

TEST(Layout, EveryUsedSlotHoldsThePositionThatLeadsToIt) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Material& material : table_materials(3)) {
      const Layout layout(rules.description(), material);
      std::size_t used = 0;
      Placements(layout).for_each(0, layout.size(), [&](std::size_t slot, const Position& held) {
        ASSERT_EQ(layout.slot(held), slot) << fen_text(held);
        ++used;
      });
      EXPECT_GT(used, layout.size() * 3 / 4);
    }
  }
}

TEST(Layout, APositionComesBackFromItsSlotAsItselfOrAnImage) {
  std::mt19937_64 random(1);
  for (const RuleSet rules : RuleSet::all()) {
    const Description& description = rules.description();
    for (const Material& material : table_materials(description.mirror_symmetric() ? 4 : 6)) {
      const Layout layout(description, material);
      const Placements placements(layout);
      ASSERT_EQ(layout.size(), Layout::size_of(description, material));
      for (int trial = 0; trial < 100; ++trial) {
        const Position position = random_position(rules, material, random);
        const std::size_t slot = layout.slot(position);
        ASSERT_LT(slot, layout.size());
        ASSERT_EQ(slot, layout.slot(position.with_colours_swapped()));
        Position stored;
        placements.for_each(slot, slot + 1,
                            [&](std::size_t, const Position& held) { stored = held; });
        ASSERT_TRUE(is_an_image_of(stored, position, description)) << fen_text(position);
      }
    }
  }
}

TEST(Layout, SymmetriesHalveATable) {
  const Material man_against_king{1, 0, 0, 1};
  EXPECT_EQ(Layout::size_of(parse_rule_set("czech").description(), {1, 0, 1, 0}), 28 * 28);
  EXPECT_EQ(Layout::size_of(parse_rule_set("gothic").description(), man_against_king.stored()),
            2 * 64 * 56 / 2);
}

TEST(Material, NoTableComesBeforeOneThatPlayLeadsTo) {
  const std::vector<Material> materials = table_materials(6);
  for (std::size_t early = 0; early < materials.size(); ++early) {
    for (std::size_t late = early + 1; late < materials.size(); ++late) {
      ASSERT_FALSE(materials[early].can_become(materials[late]));
    }
  }
}

}  // namespace
}  // namespace orloj
