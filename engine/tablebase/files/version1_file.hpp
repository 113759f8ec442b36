// Reads format version 1, which release 1.0 wrote: zstd blocks in an index of their own.
#pragma once

#include "engine/platform/lazy.hpp"
#include "engine/tablebase/files/block_cache.hpp"
#include "engine/tablebase/files/tablebase_file.hpp"
#include "engine/tablebase/files/version1_index.hpp"

namespace orloj {

class Version1File final : public TablebaseFile {
 public:
  // The cache must not be used once the file is gone.
  Version1File(std::unique_ptr<const Container> opened, BlockCache& cache);

  void check_every_block() const override;
  Symbol read(const Cell& cell) const override;
  // The whole file stays unpacked from the first call on.
  Symbols read_section(const Section& section) const override;

 private:
  static constexpr std::size_t kBlockEntries = 16384;

  bool is_wdl() const { return container().id().metric == Metric::kWdl; }
  std::size_t byte_of(std::size_t index) const { return is_wdl() ? index / 4 : index; }
  Symbol symbol_in(std::uint8_t byte, std::size_t index) const {
    return is_wdl() ? byte >> (index % 4 * 2) & 3 : byte;
  }
  void read_block(std::size_t block, std::uint8_t* into) const;

  Version1Index index_;
  BlockCache& cache_;
  Lazy<Bytes> unpacked_;
};

}  // namespace orloj
