#include "engine/tablebase/tablebase_file.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>
#include <string>
#include <system_error>
#include <type_traits>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/checksum.hpp"
#include "engine/tablebase/index.hpp"

namespace orloj {
namespace {

using Kind = TablebaseFault::Kind;

constexpr std::array<char, 8> kTablebaseMagic{'O', 'R', 'L', 'O', 'J', 'T', 'B', '\n'};
constexpr std::uint32_t kTablebaseFormat = 1;

struct FileIdentity {
  std::array<char, 32> rules{};
  std::array<std::uint8_t, 4> material{};
  Metric metric{};
  std::uint64_t blocks = 0;

  bool operator==(const FileIdentity&) const = default;
};

struct FileHeader {
  std::array<char, 8> magic = kTablebaseMagic;
  std::uint32_t format = kTablebaseFormat;
  std::uint32_t checksum = 0;  // of the header with this field zero
  FileIdentity identity;
  std::array<Summary, 2> summaries;
};

// One for each block follows the header, and the blocks follow those.
struct BlockEntry {
  std::uint64_t offset;
  std::uint32_t size;
  std::uint32_t checksum;
};

static_assert(std::endian::native == std::endian::little);
static_assert(std::has_unique_object_representations_v<FileHeader> && sizeof(FileHeader) == 240);

FileIdentity identity_of(const FileId& id) {
  FileIdentity identity{.metric = id.metric, .blocks = id.blocks()};
  id.rules.name().copy(identity.rules.data(), identity.rules.size());
  const Material& material = id.material;
  const std::array counts{material.white_men, material.white_kings, material.black_men,
                          material.black_kings};
  std::copy(counts.begin(), counts.end(), identity.material.begin());
  return identity;
}

std::uint32_t header_checksum(FileHeader header) {
  header.checksum = 0;
  return checksum(&header, sizeof header);
}

// It starts from the header and the block's number, so a sound block in the wrong place fails too.
std::uint32_t block_checksum(std::uint32_t of_header, std::size_t block,
                             std::span<const std::uint8_t> bytes) {
  return checksum(bytes.data(), bytes.size(), of_header + static_cast<std::uint32_t>(block));
}

constexpr std::size_t entry_offset(std::size_t block) {
  return sizeof(FileHeader) + block * sizeof(BlockEntry);
}

// A checksum shows only that a file is as it was written. These two keep out what no builder
// writes, and no reader is ready for.
bool is_possible(const LongestWin& win, const Description& rules) {
  const Bitboard pieces = win.white | win.black;
  const Bitboard due_a_crown =
      (win.white & far_rank(Colour::kWhite)) | (win.black & far_rank(Colour::kBlack));
  return (win.white & win.black) == 0 && (pieces & ~rules.squares) == 0 &&
         (win.kings & ~pieces) == 0 && (due_a_crown & ~win.kings) == 0 &&
         count(pieces) <= kMaxTablebasePieces;
}

bool is_possible(std::span<const std::uint8_t> block, Metric metric) {
  if (metric == Metric::kDtm) return true;
  if (metric == Metric::kDtz) {
    return std::memchr(block.data(), 255, block.size()) == nullptr;
  }
  std::uint64_t both_bits = 0;
  for (std::size_t at = 0; at < block.size(); at += sizeof both_bits) {
    std::uint64_t wdls = 0;
    std::memcpy(&wdls, &block[at], sizeof wdls);
    both_bits |= wdls & wdls >> 1;
  }
  return (both_bits & 0x5555'5555'5555'5555) == 0;
}

MappedFile mapped_tablebase(const std::filesystem::path& path, PageBudget& budget) {
  try {
    return {path, budget};
  } catch (const std::system_error& error) {
    const bool missing = error.code() == std::errc::no_such_file_or_directory;
    throw BadTablebaseFile({path, missing ? Kind::kMissing : Kind::kUnreadable});
  }
}

}  // namespace

std::filesystem::path FileId::name() const {
  const auto side = [](int men, int kings) {
    return "-" + std::to_string(men) + "m" + std::to_string(kings) + "k";
  };
  constexpr std::array kExtensions{".wdl", ".dtm", ".dtz"};
  return std::string(rules.name()) + side(material.white_men, material.white_kings) +
         side(material.black_men, material.black_kings) +
         kExtensions[static_cast<std::size_t>(metric)];
}

std::size_t FileId::blocks() const {
  return (Indexer::size_of(rules.description(), material) + kBlockEntries - 1) / kBlockEntries;
}

void write_tablebase_file(const std::filesystem::path& folder, const FileId& id,
                          const std::array<Summary, 2>& summaries,
                          const std::vector<Bytes>& blocks) {
  FileHeader header{.identity = identity_of(id), .summaries = summaries};
  header.checksum = header_checksum(header);
  AtomicFile file(folder / id.name());
  file.write(&header, sizeof header);
  std::uint64_t offset = entry_offset(blocks.size());
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    const BlockEntry entry{offset, static_cast<std::uint32_t>(blocks[block].size()),
                           block_checksum(header.checksum, block, blocks[block])};
    file.write(&entry, sizeof entry);
    offset += entry.size;
  }
  for (const Bytes& block : blocks) file.write(block.data(), block.size());
  file.commit();
}

template <typename Record>
Record TablebaseFile::record_at(std::size_t offset) const {
  if (offset + sizeof(Record) > size()) fail(Kind::kTruncated);
  Record record;
  std::memcpy(&record, file_.view(offset, sizeof record).data(), sizeof record);
  return record;
}

TablebaseFile::TablebaseFile(const std::filesystem::path& folder, const FileId& id,
                             PageBudget& budget)
    : path_(folder / id.name()),
      file_(mapped_tablebase(path_, budget)),
      metric_(id.metric),
      blocks_(id.blocks()) {
  read_header(id);
  const auto last = record_at<BlockEntry>(entry_offset(blocks_ - 1));
  if (last.offset + last.size > size()) fail(Kind::kTruncated);
  if (last.offset + last.size < size()) fail(Kind::kCorrupt);
}

void TablebaseFile::read_header(const FileId& id) {
  const auto start = file_.view(0, std::min(size(), kTablebaseMagic.size()));
  if (!std::equal(start.begin(), start.end(), kTablebaseMagic.begin())) fail(Kind::kForeign);
  if (record_at<std::uint32_t>(kTablebaseMagic.size()) > kTablebaseFormat) fail(Kind::kNewer);
  const auto header = record_at<FileHeader>(0);
  if (header.checksum != header_checksum(header)) fail(Kind::kCorrupt);
  if (header.identity != identity_of(id)) fail(Kind::kForeign);
  for (const Summary& summary : header.summaries) {
    for (const LongestWin& win : {summary.dtm, summary.dtz}) {
      if (!is_possible(win, id.rules.description())) fail(Kind::kWrongValue);
    }
  }
  header_checksum_ = header.checksum;
  summaries_ = header.summaries;
}

void TablebaseFile::check_every_block() const {
  if (file_.has_shrunk()) fail(Kind::kTruncated);
  for (std::size_t block = 0; block < blocks_; ++block) checked_block(block);
}

void TablebaseFile::read_block(std::size_t block, std::span<std::uint8_t> into) const {
  if (file_.has_shrunk()) fail(Kind::kTruncated);
  try {
    if (!unpack_block(checked_block(block), into)) fail(Kind::kCorrupt);
  } catch (const std::bad_alloc&) {
    fail(Kind::kUnreadable);
  }
  if (!is_possible(into, metric_)) fail(Kind::kWrongValue);
}

std::span<const std::uint8_t> TablebaseFile::checked_block(std::size_t block) const {
  const auto entry = record_at<BlockEntry>(entry_offset(block));
  if (entry.offset > size() || entry.size > size() - entry.offset) fail(Kind::kCorrupt);
  const auto packed = file_.view(entry.offset, entry.size);
  if (entry.checksum != block_checksum(header_checksum_, block, packed)) fail(Kind::kCorrupt);
  return packed;
}

void TablebaseFile::fail(Kind kind) const { throw BadTablebaseFile({path_, kind}); }

}  // namespace orloj
