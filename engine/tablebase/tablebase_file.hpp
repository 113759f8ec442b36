// A tablebase file: its name, and a checked header followed by compressed, checked blocks.
// docs/formats.md gives the format.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <span>
#include <vector>

#include "engine/platform/mapped_file.hpp"
#include "engine/tablebase/compression.hpp"
#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/material.hpp"
#include "engine/tablebase/summary.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// What a file holds for each index. The numbers are stored.
enum class Metric : std::uint32_t {
  kWdl = 0,  // two bits: 0 for a loss, 1 for a draw, 2 for a win; low bits first
  kDtm = 1,  // a byte: half the plies, as the WDL value tells whether they are odd
  kDtz = 2,  // a byte
};

inline constexpr std::array kMetrics{Metric::kWdl, Metric::kDtm, Metric::kDtz};
inline constexpr std::size_t kBlockEntries = 16384;

constexpr std::size_t block_bytes(Metric metric) {
  return metric == Metric::kWdl ? kBlockEntries / 4 : kBlockEntries;
}

struct FileId {
  RuleSet rules;
  Material material;
  Metric metric;

  // As in czech-2m1k-0m1k.wdl.
  std::filesystem::path name() const;
  std::size_t blocks() const;
};

class BadTablebaseFile : public std::exception {
 public:
  explicit BadTablebaseFile(TablebaseFault fault) : fault_(std::move(fault)) {}
  const TablebaseFault& fault() const { return fault_; }
  const char* what() const noexcept override { return "a table's file cannot be used"; }

 private:
  TablebaseFault fault_;
};

// The file appears whole or not at all. Throws std::system_error.
void write_tablebase_file(const std::filesystem::path& folder, const FileId& id,
                          const std::array<Summary, 2>& summaries,
                          const std::vector<Bytes>& blocks);

// Any number of threads may read at once. Whatever finds something wrong throws BadTablebaseFile.
class TablebaseFile {
 public:
  // Checks the header and the file's length.
  TablebaseFile(const std::filesystem::path& folder, const FileId& id, PageBudget& budget);

  const std::filesystem::path& path() const { return path_; }
  std::size_t size() const { return file_.size(); }
  const std::array<Summary, 2>& summaries() const { return summaries_; }

  void check_every_block() const;
  // Checks a block and unpacks it into `into`, which has block_bytes().
  void read_block(std::size_t block, std::span<std::uint8_t> into) const;

 private:
  void read_header(const FileId& id);
  std::span<const std::uint8_t> checked_block(std::size_t block) const;
  template <typename Record>
  Record record_at(std::size_t offset) const;
  [[noreturn]] void fail(TablebaseFault::Kind kind) const;

  std::filesystem::path path_;
  MappedFile file_;
  Metric metric_;
  std::size_t blocks_;
  std::uint32_t header_checksum_ = 0;
  std::array<Summary, 2> summaries_;
};

}  // namespace orloj
