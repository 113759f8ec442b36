#include "engine/tablebase/files/version1_file.hpp"

#include <numeric>

namespace orloj {

Version1File::Version1File(std::unique_ptr<const Container> opened, BlockCache& cache)
    : TablebaseFile(std::move(opened)),
      index_(container().id().rules.description(), container().id().material),
      cache_(cache) {
  if (container().header().blocks != (index_.size() + kBlockEntries - 1) / kBlockEntries) {
    container().fail(TablebaseFault::Kind::kForeign);
  }
}

void Version1File::check_every_block() const {
  for (std::size_t block = 0; block < container().header().blocks; ++block) {
    container().checked_block(block);
  }
}

Symbol Version1File::read(const Cell& cell) const {
  const std::size_t index = index_.index(cell.position());
  const std::size_t block = index / kBlockEntries;
  const std::size_t offset = byte_of(index % kBlockEntries);
  if (is_wdl()) {
    const auto load = [&](BlockCache::Block& into) { read_block(block, into.data()); };
    return symbol_in(cache_.byte(this, block, offset, load), index);
  }
  std::array<std::uint8_t, kBlockEntries> distances;
  read_block(block, distances.data());
  return distances[offset];
}

Symbols Version1File::read_section(const Section& section) const {
  const Bytes& all = unpacked_.get([&] {
    Bytes bytes(byte_of(container().header().blocks * kBlockEntries));
    for (std::size_t block = 0; block < container().header().blocks; ++block) {
      read_block(block, &bytes[byte_of(block * kBlockEntries)]);
    }
    return bytes;
  });
  Symbols symbols(section.size());
  for (std::uint32_t row = 0; row < section.enemies(); ++row) {
    for (std::uint32_t column = 0; column < section.stored_movers(); ++column) {
      const Position position = section.position(column, row);
      if (count(position.occupied()) != section.material().pieces()) continue;
      const std::size_t index = index_.index(position);
      symbols[section.offset(column, row)] = symbol_in(all[byte_of(index)], index);
    }
  }
  return symbols;
}

void Version1File::read_block(std::size_t block, std::uint8_t* into) const {
  const std::span bytes(into, byte_of(kBlockEntries));
  if (container().read_block(block, bytes) != bytes.size()) {
    container().fail(TablebaseFault::Kind::kCorrupt);
  }
  if (!is_wdl()) return;
  const auto add_both_bits = [](int sum, int wdls) { return sum | (wdls & wdls >> 1); };
  if ((std::accumulate(bytes.begin(), bytes.end(), 0, add_both_bits) & 0x55) != 0) {
    container().fail(TablebaseFault::Kind::kWrongValue);
  }
}

}  // namespace orloj
