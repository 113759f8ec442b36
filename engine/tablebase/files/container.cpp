#include "engine/tablebase/files/container.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <system_error>
#include <type_traits>

#include "engine/platform/checksum.hpp"

namespace orloj {
namespace {

using Kind = TablebaseFault::Kind;

static_assert(std::endian::native == std::endian::little);
static_assert(std::has_unique_object_representations_v<FileHeader> && sizeof(FileHeader) == 288);

// A checksum shows only that a file is as it was written. This keeps out what no builder writes,
// and no reader is ready for.
bool is_possible(const LongestWin& win, const Description& rules) {
  constexpr std::uint64_t kMostPlies = 10'000;
  const Bitboard pieces = win.white | win.black;
  const Bitboard due_a_crown =
      (win.white & far_rank(Colour::kWhite)) | (win.black & far_rank(Colour::kBlack));
  return (win.white & win.black) == 0 && (pieces & ~rules.squares) == 0 &&
         (win.kings & ~pieces) == 0 && (due_a_crown & ~win.kings) == 0 &&
         count(pieces) <= kMaxTablebasePieces && win.plies <= kMostPlies;
}

bool is_possible(const TablebaseFacts& facts, const Description& rules) {
  return facts.distances <= Distances::kAll && facts.limit < 255 &&
         std::ranges::all_of(facts.summaries, [&](const Summary& summary) {
           return is_possible(summary.dtm, rules) && is_possible(summary.dtz, rules);
         });
}

ReadOnlyFile opened_tablebase(const std::filesystem::path& path) {
  try {
    return ReadOnlyFile(path);
  } catch (const std::system_error& error) {
    const bool missing = error.code() == std::errc::no_such_file_or_directory;
    throw BadTablebaseFile({path, missing ? Kind::kMissing : Kind::kUnreadable});
  }
}

}  // namespace

FileIdentity FileIdentity::of(const FileId& id) {
  FileIdentity identity{.metric = id.metric};
  id.rules.name().copy(identity.rules.data(), identity.rules.size());
  const Material& material = id.material;
  const std::array counts{material.white_men, material.white_kings, material.black_men,
                          material.black_kings};
  std::copy(counts.begin(), counts.end(), identity.material.begin());
  return identity;
}

std::uint32_t FileHeader::right_checksum() const {
  FileHeader blank = *this;
  blank.checksum = 0;
  return orloj::checksum(&blank, size());
}

// Version 2 is written in one pass, so its header is known only after its blocks.
std::uint32_t FileHeader::seed() const {
  return format == 1 ? checksum : orloj::checksum(&identity, sizeof identity, facts.limit);
}

std::uint32_t block_checksum(std::uint32_t seed, std::uint64_t number,
                             std::span<const std::uint8_t> bytes) {
  return checksum(bytes.data(), bytes.size(), seed + static_cast<std::uint32_t>(number));
}

Container::Container(const std::filesystem::path& folder, const FileId& id)
    : id_(id), path_(folder / id.name()), file_(opened_tablebase(path_)) {
  read_header();
  seed_ = header_.seed();
  if (header_.format == 1) {
    const BlockEntry last = entry(header_.blocks - 1);
    header_.file_size = last.offset + last.size;
  }
  if (header_.file_size > size()) fail(Kind::kTruncated);
  if (header_.file_size < size()) fail(Kind::kCorrupt);
}

void Container::read_header() {
  read(0, &header_, std::min<std::uint64_t>(size(), sizeof header_.magic));
  if (header_.magic != FileHeader().magic) fail(Kind::kForeign);
  read(sizeof header_.magic, &header_.format, sizeof header_.format);
  if (header_.format > kTablebaseFormat) fail(Kind::kNewer);
  read(0, &header_, header_.size());
  if (header_.checksum != header_.right_checksum()) fail(Kind::kCorrupt);
  if (header_.identity != FileIdentity::of(id_)) fail(Kind::kForeign);
  if (header_.blocks == 0 || header_.blocks > std::uint64_t{1} << 40) fail(Kind::kForeign);
  if (!is_possible(header_.facts, id_.rules.description())) fail(Kind::kWrongValue);
}

BlockEntry Container::entry(std::size_t block) const {
  BlockEntry found;
  read(header_.size() + block * sizeof found, &found, sizeof found);
  return found;
}

Bytes Container::checked_block(std::size_t block) const {
  const BlockEntry place = entry(block);
  if (place.offset > size() || place.size > size() - place.offset) fail(Kind::kCorrupt);
  Bytes packed(place.size);
  read(place.offset, packed.data(), packed.size());
  if (place.checksum != block_checksum(seed_, block, packed)) fail(Kind::kCorrupt);
  if (packed.empty() && place.offset != 0) fail(Kind::kCorrupt);
  return packed;
}

std::size_t Container::read_block(std::size_t block, std::span<std::uint8_t> into) const {
  return unpack(checked_block(block), into);
}

std::size_t Container::unpack(std::span<const std::uint8_t> packed,
                              std::span<std::uint8_t> into) const {
  try {
    return unpack_block(packed, into);
  } catch (const std::bad_alloc&) {
    fail(Kind::kUnreadable);
  }
}

void Container::read(std::uint64_t offset, void* into, std::size_t size) const {
  try {
    if (file_.read(offset, into, size) != size) fail(Kind::kTruncated);
  } catch (const std::system_error&) {
    fail(Kind::kUnreadable);
  }
}

void Container::fail(Kind kind) const { throw BadTablebaseFile({path_, kind}); }

}  // namespace orloj
