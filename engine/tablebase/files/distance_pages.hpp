// The pages of a DTM or DTZ file. Each is a zstd frame of the stored cells, row by row: their low
// bytes, and then their high ones unless all of those are 0. There is no preface.
#pragma once

#include <array>

#include "engine/tablebase/files/container.hpp"
#include "engine/tablebase/files/pages.hpp"

namespace orloj {

PackedSection packed_distances(const Section& section, const Symbols& symbols, int threads);

class DistancePages {
 public:
  static constexpr std::size_t kPrefaceBytes = 0;

  DistancePages(const Container& container, const Section& section)
      : container_(container), section_(section) {}

  static std::size_t size_of(const Section& section);
  std::size_t size() const { return size_of(section_); }
  std::size_t page_of(const Cell& cell) const { return place_of(cell) / kDistancesPerPage; }

  // Both throw BadTablebaseFile.
  Symbol read(const Cell& cell, std::span<const std::uint8_t> page) const;
  void unpack(std::size_t number, std::span<const std::uint8_t> page, Symbol uniform,
              Symbols& into) const;

 private:
  using Planes = std::array<std::uint8_t, 2 * kDistancesPerPage>;

  std::size_t place_of(const Cell& cell) const {
    return std::size_t{cell.enemy} * section_.stored_movers() + cell.mover;
  }
  Planes planes_of(std::span<const std::uint8_t> page) const;

  const Container& container_;
  Section section_;
};

}  // namespace orloj
