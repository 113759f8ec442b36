// WDL values are coded in small squares of a section, so that a probe decodes little.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/tablebase/index/section.hpp"

namespace orloj {

inline constexpr std::uint32_t kTileSide = 32;

// For each line of a tile, a bit for each cell that is used and has no capture pending. No other
// is stored.
using QuietCells = std::array<std::uint32_t, kTileSide>;
using TileSymbols = std::array<std::array<std::uint8_t, kTileSide>, kTileSide>;

// Up to kTileSide lines of up to kTileSide cells.
struct Tile {
  std::uint32_t first_line;
  std::uint32_t first_cell;
  std::uint32_t lines;
  std::uint32_t cells;
};

// The tiles of a section's stored columns, whose lines are its rows or, if `transposed`, its
// columns.
class Tiling {
 public:
  Tiling(const Section& section, bool transposed)
      : section_(section),
        transposed_(transposed),
        lines_(transposed ? section.stored_movers() : section.enemies()),
        cells_(transposed ? section.enemies() : section.stored_movers()),
        across_((cells_ + kTileSide - 1) / kTileSide) {}

  bool is_transposed() const { return transposed_; }
  std::size_t size() const { return std::size_t{across_} * ((lines_ + kTileSide - 1) / kTileSide); }

  Tile operator[](std::size_t number) const {
    const auto line = static_cast<std::uint32_t>(number / across_) * kTileSide;
    const auto cell = static_cast<std::uint32_t>(number % across_) * kTileSide;
    return {line, cell, std::min(kTileSide, lines_ - line), std::min(kTileSide, cells_ - cell)};
  }

  // A cell's tile by its number, and the cell's place in it.
  struct Spot {
    std::size_t tile;
    std::uint32_t line;
    std::uint32_t cell;
  };

  Spot spot_of(const Cell& of) const {
    const std::uint32_t line = transposed_ ? of.mover : of.enemy;
    const std::uint32_t cell = transposed_ ? of.enemy : of.mover;
    return {std::size_t{line / kTileSide} * across_ + cell / kTileSide, line % kTileSide,
            cell % kTileSide};
  }

  // Calls `visit(line, cell, offset in the section)` for each cell of a tile.
  template <typename Visit>
  void for_each_cell(const Tile& tile, Visit&& visit) const {
    const std::size_t line_step = transposed_ ? 1 : section_.movers();
    const std::size_t cell_step = transposed_ ? section_.movers() : 1;
    for (std::uint32_t line = 0; line < tile.lines; ++line) {
      std::size_t offset = (tile.first_line + line) * line_step + tile.first_cell * cell_step;
      for (std::uint32_t cell = 0; cell < tile.cells; ++cell, offset += cell_step) {
        visit(line, cell, offset);
      }
    }
  }

  QuietCells quiet_cells(RuleSet rules, const Tile& tile) const;

 private:
  Section section_;
  bool transposed_;
  std::uint32_t lines_;
  std::uint32_t cells_;
  std::uint32_t across_;
};

}  // namespace orloj
