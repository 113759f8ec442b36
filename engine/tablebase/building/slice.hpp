// Solves a slice: a block of each side, and so all that play can reach without progress.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/tablebase/building/side_block.hpp"
#include "engine/tablebase/building/successors.hpp"

namespace orloj {

// In place of a DTZ under the limit: the limit comes first, or it is a draw anyway.
inline constexpr std::uint8_t kNotInTime = 255;

struct SolvedSection {
  Section section;
  Values values;  // with DTM or DTZ as if there were no limit, and with capture marks
  std::vector<std::uint8_t> limited_dtz;  // if the pass has a limit
};

// The same placements with each side to move.
using SolvedPair = std::array<SolvedSection, 2>;

// The bytes that each position of a slice takes while it is solved.
inline constexpr std::size_t kSliceBytes = 3 * sizeof(Value);

// Where the advances of a section's mover lead: the plain ones, and those that crown.
std::array<std::optional<Section>, 2> sections_after_advance(RuleSet rules, const Section& section);

// `blocks[side]` is of the side that moves in `pair[side]`. Fills their cells of the pair.
void solve_slice(const Successors& successors, const std::array<const SideBlock*, 2>& blocks,
                 SolvedPair& pair, int threads);

}  // namespace orloj
