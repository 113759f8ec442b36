#include "engine/tablebase/files/tile.hpp"

#include <utility>

#include "engine/platform/vector_width.hpp"
#include "engine/tablebase/index/ways.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// The boards of several positions, to look for captures in all of them at once.
using Boards [[gnu::vector_size(kVectorBytes)]] = Bitboard;
constexpr std::uint32_t kBoards = kVectorBytes / sizeof(Bitboard);

template <Direction kWay>
Boards shifted_boards(Boards boards) {
  if constexpr (kWay > 0) {
    return boards << kWay;
  } else {
    return boards >> -kWay;
  }
}

// As flying_jumps() in diagonals.hpp, but for men and short kings too.
template <Variant V, std::size_t kIndex>
Boards jump_landings(Boards men, Boards kings, Boards enemy, Boards vacant) {
  constexpr Direction kWay = ways_of(V::kDescription, true)[kIndex].direction;
  constexpr Bitboard kBetween = room_toward(kWay) & room_toward(-kWay);
  if constexpr (V::kDescription.flying_kings) {
    Boards open = vacant & kBetween;
    kings |= open & shifted_boards<kWay>(kings);
    open &= shifted_boards<kWay>(open);
    kings |= open & shifted_boards<2 * kWay>(kings);
    kings |= open & shifted_boards<2 * kWay>(kings);
  }
  if constexpr (kIndex < ways_of(V::kDescription, false).size()) kings |= men;
  return shifted_boards<kWay>(shifted_boards<kWay>(kings) & enemy & kBetween);
}

// Empty where a position is quiet.
template <Variant V>
Boards clashes_and_captures(Boards men, Boards kings, Boards enemy) {
  const Boards vacant = ~(men | kings | enemy);
  const Boards landings = [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    return (jump_landings<V, kIndex>(men, kings, enemy, vacant) | ...);
  }
  (std::make_index_sequence<ways_of(V::kDescription, true).size()>());
  return (landings & vacant) | (men & kings) | (enemy & (men | kings));
}

// The placements along one side of a tile, as the side to move sees them.
struct TileEdge {
  std::array<Boards, kTileSide / kBoards> men{};
  std::array<Boards, kTileSide / kBoards> kings{};

  static TileEdge of_movers(const Section& section, std::uint32_t first, std::uint32_t size) {
    TileEdge edge;
    std::uint32_t at = 0;
    section.mover->for_each(section.mover_stage, first, size, [&](const Placement& own) {
      edge.men[at / kBoards][at % kBoards] = own.men;
      edge.kings[at / kBoards][at % kBoards] = own.kings;
      ++at;
    });
    return edge;
  }

  // Their kings count as men, and an unused placement clashes with everything.
  static TileEdge of_enemies(const Section& section, std::uint32_t first, std::uint32_t size) {
    TileEdge edge;
    std::uint32_t at = 0;
    section.enemy->for_each(section.enemy_stage, first, size, [&](const Placement& other) {
      edge.men[at / kBoards][at % kBoards] =
          other.is_used() ? rotated(other.pieces()) : kAllSquares;
      ++at;
    });
    return edge;
  }
};

template <Variant V, bool kLinesAreMovers>
[[gnu::flatten]] QuietCells quiet_cells_between(const TileEdge& lines, const TileEdge& cells,
                                                const Tile& tile) {
  QuietCells quiet{};
  for (std::uint32_t group = 0; group * kBoards < tile.lines; ++group) {
    Boards bits{};
    for (std::uint32_t cell = tile.cells; cell-- > 0;) {
      const Boards men = Boards{} + cells.men[cell / kBoards][cell % kBoards];
      const Boards kings = Boards{} + cells.kings[cell / kBoards][cell % kBoards];
      const Boards busy = kLinesAreMovers
                              ? clashes_and_captures<V>(lines.men[group], lines.kings[group], men)
                              : clashes_and_captures<V>(men, kings, lines.men[group]);
      bits = bits + bits - __builtin_convertvector(busy == 0, Boards);
    }
    for (std::uint32_t lane = 0; lane < kBoards; ++lane) {
      quiet[group * kBoards + lane] = static_cast<std::uint32_t>(bits[lane]);
    }
  }
  return quiet;
}

}  // namespace

QuietCells Tiling::quiet_cells(RuleSet rules, const Tile& tile) const {
  return with_variant(rules, [&]<Variant V>(V) {
    if (transposed_) {
      return quiet_cells_between<V, true>(
          TileEdge::of_movers(section_, tile.first_line, tile.lines),
          TileEdge::of_enemies(section_, tile.first_cell, tile.cells), tile);
    }
    return quiet_cells_between<V, false>(
        TileEdge::of_enemies(section_, tile.first_line, tile.lines),
        TileEdge::of_movers(section_, tile.first_cell, tile.cells), tile);
  });
}

}  // namespace orloj
