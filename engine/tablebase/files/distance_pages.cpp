#include "engine/tablebase/files/distance_pages.hpp"

#include <algorithm>

#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

std::size_t stored_cells(const Section& section) {
  return std::size_t{section.stored_movers()} * section.enemies();
}

// Calls `visit(place in the page, offset in the section)`.
template <typename Visit>
void for_each_distance(const Section& section, std::size_t page, Visit&& visit) {
  const std::size_t first = page * kDistancesPerPage;
  const std::size_t size = std::min(kDistancesPerPage, stored_cells(section) - first);
  const std::size_t columns = section.stored_movers();
  const std::size_t left_out = section.movers() - columns;
  std::size_t column = first % columns;
  std::size_t offset = first + first / columns * left_out;
  for (std::size_t place = 0; place < size; ++place) {
    visit(place, offset++);
    if (++column == columns) column = 0, offset += left_out;
  }
}

// Where nothing will be read, the symbol before is repeated: runs cost least.
Page packed_distance_page(const Section& section, std::size_t page, const Symbols& symbols) {
  Bytes planes(2 * kDistancesPerPage);
  unsigned symbol = 0;
  unsigned all = 0;
  for_each_distance(section, page, [&](std::size_t place, std::size_t offset) {
    const unsigned own = symbols[offset];
    symbol ^= (symbol ^ own) & -static_cast<unsigned>(own != kNoSymbol);
    all |= symbol;
    planes[place] = static_cast<std::uint8_t>(symbol);
    planes[kDistancesPerPage + place] = static_cast<std::uint8_t>(symbol >> 8);
  });
  if (all == 0) return {};
  return {compressed_block(std::span(planes).first(kDistancesPerPage * (all > 255 ? 2 : 1)))};
}

}  // namespace

PackedSection packed_distances(const Section& section, const Symbols& symbols, int threads) {
  PackedSection packed{{}, std::vector<Page>(DistancePages::size_of(section))};
  for_each_index(packed.pages.size(), threads, [&](std::size_t page) {
    packed.pages[page] = packed_distance_page(section, page, symbols);
  });
  return packed;
}

std::size_t DistancePages::size_of(const Section& section) {
  return (stored_cells(section) + kDistancesPerPage - 1) / kDistancesPerPage;
}

Symbol DistancePages::read(const Cell& cell, std::span<const std::uint8_t> page) const {
  const Planes planes = planes_of(page);
  const std::size_t place = place_of(cell) % kDistancesPerPage;
  return static_cast<Symbol>(planes[place] | planes[kDistancesPerPage + place] << 8);
}

void DistancePages::unpack(std::size_t number, std::span<const std::uint8_t> page, Symbol uniform,
                           Symbols& into) const {
  const Planes planes = page.empty() ? Planes{} : planes_of(page);
  for_each_distance(section_, number, [&](std::size_t place, std::size_t offset) {
    into[offset] =
        static_cast<Symbol>(uniform | planes[place] | planes[kDistancesPerPage + place] << 8);
  });
}

DistancePages::Planes DistancePages::planes_of(std::span<const std::uint8_t> page) const {
  Planes planes;
  const std::size_t size = container_.unpack(page, planes);
  if (size == 0 || size % kDistancesPerPage != 0) container_.fail(TablebaseFault::Kind::kCorrupt);
  std::fill(planes.begin() + static_cast<std::ptrdiff_t>(size), planes.end(), 0);
  return planes;
}

}  // namespace orloj
