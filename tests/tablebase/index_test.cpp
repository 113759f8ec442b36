#include "engine/tablebase/index.hpp"

#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

bool is_an_image_of(const Position& stored, const Position& position, const Description& rules) {
  for (const Position& image : {position, position.with_colours_swapped()}) {
    if (stored == image || (rules.mirror_symmetric() && stored == mirror_image(image))) return true;
  }
  return false;
}

TEST(Indexer, EveryUsedIndexHoldsThePositionThatLeadsToIt) {
  for (const RuleSet rules : RuleSet::all()) {
    for (const Material& material : tablebase_materials(3)) {
      const Indexer indexer(rules.description(), material);
      std::size_t used = 0;
      Placements(indexer).for_each(0, indexer.size(), [&](std::size_t index, const Position& held) {
        ASSERT_EQ(indexer.index(held), index) << fen_text(held);
        ++used;
      });
      EXPECT_GT(used, indexer.size() * 3 / 4);
    }
  }
}

TEST(Indexer, APositionComesBackFromItsIndexAsItselfOrAnImage) {
  std::mt19937_64 random(1);
  for (const RuleSet rules : RuleSet::all()) {
    const Description& description = rules.description();
    for (const Material& material : tablebase_materials(description.mirror_symmetric() ? 4 : 6)) {
      const Indexer indexer(description, material);
      const Placements placements(indexer);
      ASSERT_EQ(indexer.size(), Indexer::size_of(description, material));
      for (int trial = 0; trial < 100; ++trial) {
        const Position position = random_position(rules, material, random);
        const std::size_t index = indexer.index(position);
        ASSERT_LT(index, indexer.size());
        ASSERT_EQ(index, indexer.index(position.with_colours_swapped()));
        Position stored;
        placements.for_each(index, index + 1,
                            [&](std::size_t, const Position& held) { stored = held; });
        ASSERT_TRUE(is_an_image_of(stored, position, description)) << fen_text(position);
      }
    }
  }
}

TEST(Indexer, SymmetriesHalveATablebase) {
  const Material man_against_king{1, 0, 0, 1};
  EXPECT_EQ(Indexer::size_of(parse_rule_set("czech").description(), {1, 0, 1, 0}), 28 * 28);
  EXPECT_EQ(Indexer::size_of(parse_rule_set("gothic").description(), man_against_king.stored()),
            2 * 64 * 56 / 2);
}

TEST(Material, NoTablebaseComesBeforeOneThatPlayLeadsTo) {
  const std::vector<Material> materials = tablebase_materials(6);
  for (std::size_t early = 0; early < materials.size(); ++early) {
    for (std::size_t late = early + 1; late < materials.size(); ++late) {
      ASSERT_FALSE(materials[early].can_become(materials[late]));
    }
  }
}

}  // namespace
}  // namespace orloj
