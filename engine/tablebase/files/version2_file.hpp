// Reads and writes format version 2. The directory has a block for each section: its *head*, which
// holds the offset of its first page, its preface, and the size of each page.
#pragma once

#include <vector>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/lazy.hpp"
#include "engine/tablebase/files/pages.hpp"
#include "engine/tablebase/files/tablebase_file.hpp"

namespace orloj {

class Version2File final : public TablebaseFile {
 public:
  explicit Version2File(std::unique_ptr<const Container> opened);

  void check_every_block() const override;
  Symbol read(const Cell& cell) const override;
  Symbols read_section(const Section& section) const override;

 private:
  struct Head {
    Bytes preface;
    std::vector<std::uint16_t> sizes;    // as stored, with kUniformTags
    std::vector<std::uint64_t> offsets;  // of every kPagesPerOffset-th page
  };

  static constexpr std::size_t kPagesPerOffset = 16;

  Head read_head(std::size_t section) const;
  // Calls `use(pages)` with the WdlPages or the DistancePages of a section.
  template <typename Use>
  auto with_pages(const Section& section, const Head& head, const Use& use) const;
  // Reads a page into `buffer` and checks it. Empty if the page is uniform.
  std::span<const std::uint8_t> checked_page(const Head& head, std::size_t page,
                                             std::span<std::uint8_t> buffer) const;

  std::vector<Lazy<Head>> heads_;  // kept for the sections that probes have touched
};

// The file appears whole on commit(), or not at all. Throws std::system_error.
class Version2Writer {
 public:
  Version2Writer(const std::filesystem::path& folder, const FileId& id, int limit);

  // Each section that has a cell, in any order.
  void add(const Section& section, const Symbols& symbols, int threads);
  void commit(const TablebaseFacts& facts);

 private:
  void write(std::span<const std::uint8_t> bytes);

  AtomicFile file_;
  FileHeader header_;
  std::vector<BlockEntry> directory_;
};

}  // namespace orloj
