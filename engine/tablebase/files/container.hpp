// What every tablebase file has, in either format version: a checked header, and a directory of
// checked blocks.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

#include "engine/platform/read_only_file.hpp"
#include "engine/tablebase/files/compression.hpp"
#include "engine/tablebase/files/file_id.hpp"
#include "engine/tablebase/values/fault.hpp"

namespace orloj {

inline constexpr std::uint32_t kTablebaseFormat = 2;

struct FileIdentity {
  std::array<char, 32> rules{};
  std::array<std::uint8_t, 4> material{};
  Metric metric{};

  static FileIdentity of(const FileId& id);
  bool operator==(const FileIdentity&) const = default;
};

struct FileHeader {
  std::array<char, 8> magic{'O', 'R', 'L', 'O', 'J', 'T', 'B', '\n'};
  std::uint32_t format = kTablebaseFormat;
  std::uint32_t checksum = 0;  // of the header with this field zero
  FileIdentity identity;
  std::uint64_t blocks = 0;
  TablebaseFacts facts;  // version 1 ends after its summaries
  std::uint64_t file_size = 0;

  std::size_t size() const { return format == 1 ? 240 : sizeof(FileHeader); }
  std::uint32_t right_checksum() const;
  // Where the checksums of the blocks start from, so that a sound block of another file fails.
  std::uint32_t seed() const;
};

// One for each block follows the header.
struct BlockEntry {
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t checksum = 0;
};

// `number` tells a file's blocks apart, so that a sound one in the wrong place fails too.
std::uint32_t block_checksum(std::uint32_t seed, std::uint64_t number,
                             std::span<const std::uint8_t> bytes);

// Any number of threads may read at once. Whatever finds something wrong throws BadTablebaseFile.
class Container {
 public:
  // Checks the header and the file's length.
  Container(const std::filesystem::path& folder, const FileId& id);

  const FileId& id() const { return id_; }
  const std::filesystem::path& path() const { return path_; }
  std::uint64_t size() const { return file_.size(); }
  const FileHeader& header() const { return header_; }
  std::uint32_t seed() const { return seed_; }

  // Checks a block, and unpacks it to the start of `into`. Returns the size of what it held.
  std::size_t read_block(std::size_t block, std::span<std::uint8_t> into) const;
  Bytes checked_block(std::size_t block) const;
  void read(std::uint64_t offset, void* into, std::size_t size) const;
  std::size_t unpack(std::span<const std::uint8_t> packed, std::span<std::uint8_t> into) const;

  [[noreturn]] void fail(TablebaseFault::Kind kind) const;

 private:
  void read_header();
  BlockEntry entry(std::size_t block) const;

  FileId id_;
  std::filesystem::path path_;
  ReadOnlyFile file_;
  FileHeader header_;
  std::uint32_t seed_ = 0;
};

}  // namespace orloj
