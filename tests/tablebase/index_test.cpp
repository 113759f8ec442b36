#include <numeric>

#include "engine/tablebase/files/range_coder.hpp"
#include "engine/tablebase/files/tile.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

TEST(Index, APositionComesBackFromItsCell) {
  std::mt19937_64 random(1);
  for (const RuleSet rules : RuleSet::all()) {
    const bool is_folded = rules.description().mirror_symmetric();
    for (const Material& material : tablebase_materials(is_folded ? 4 : 5)) {
      for (int trial = 0; trial < 100; ++trial) {
        const Position position = random_position(rules, material, random);
        const Position as_white =
            position.turn == Colour::kWhite ? position : position.with_colours_swapped();
        const Cell cell = Cell::of(rules, position);
        ASSERT_LT(cell.section.number(), Section::count_in(material));
        ASSERT_LT(cell.offset(), cell.section.size());
        ASSERT_EQ(cell.position(), as_white) << fen_text(position);
        const Cell stored = cell.stored();
        ASSERT_LT(stored.mover, cell.section.stored_movers());
        ASSERT_TRUE(stored.position() == as_white ||
                    (is_folded && stored.position() == as_white.mirror_image()));
      }
    }
  }
}

TEST(Index, StagesAreCountedWithoutBeingMade) {
  for (const RuleSet rules : RuleSet::all()) {
    const SideIndex& side = SideIndex::of(rules, 3, 1);
    const std::vector<double> sizes = SideIndex::stage_sizes(rules.description(), 3, 1);
    ASSERT_EQ(sizes.size(), side.stages());
    for (int stage = 0; stage < side.stages(); ++stage) EXPECT_EQ(sizes[stage], side.size(stage));
  }
  const std::vector<double> sizes = SideIndex::stage_sizes(RuleSet().description(), 2, 1);
  EXPECT_EQ(std::accumulate(sizes.begin(), sizes.end(), 0.0), 28 * 27 / 2 * 32);
}

TEST(Index, TilesStoreExactlyTheCellsWithNoCapturePending) {
  std::mt19937_64 random(2);
  for (const RuleSet rules : RuleSet::all()) {
    for (int trial = 0; trial < 200; ++trial) {
      const Section section = Cell::of(rules, random_endgame(rules, 5, random)).section;
      const Tiling tiling(section, trial % 2 == 0);
      const Tile tile = tiling[random() % tiling.size()];
      const QuietCells quiet = tiling.quiet_cells(rules, tile);
      tiling.for_each_cell(tile, [&](std::uint32_t line, std::uint32_t cell, std::size_t offset) {
        const Position position =
            section.position(offset % section.movers(), offset / section.movers());
        const bool is_used = count(position.occupied()) == section.material().pieces();
        ASSERT_EQ((quiet[line] >> cell & 1) != 0, is_used && !rules.can_capture(position));
      });
    }
  }
}

TEST(RangeCoder, GivesBackEveryBitWhateverItsChance) {
  std::mt19937_64 random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<std::pair<bool, Chance>> bits(random() % 200);
    RangeEncoder encoder;
    for (auto& [bit, chance] : bits) {
      chance = static_cast<Chance>(1 + random() % (trial % 2 == 0 ? 255 : 3));
      bit = random() % (1 + trial % 9) == 0;
      encoder.put(bit, chance);
    }
    const Bytes code = encoder.finish();
    RangeDecoder decoder(code);
    for (const auto& [bit, chance] : bits) ASSERT_EQ(decoder.get(chance), bit) << trial;
  }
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
