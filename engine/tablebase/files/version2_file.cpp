#include "engine/tablebase/files/version2_file.hpp"

#include <cstring>

#include "engine/tablebase/files/distance_pages.hpp"
#include "engine/tablebase/files/wdl_pages.hpp"

namespace orloj {
namespace {

// A page ends with its checksum, which starts from the file's seed plus the page's offset.
constexpr std::size_t kChecksumBytes = sizeof(std::uint32_t);
using PageBuffer = std::array<std::uint8_t, 1 << 16>;

std::size_t page_bytes(unsigned stored_size) {
  return stored_size < kUniformTags ? 0 : stored_size - kUniformTags + kChecksumBytes;
}

template <typename Record>
void append_record(Bytes& bytes, const Record& record) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(&record);
  bytes.insert(bytes.end(), first, first + sizeof record);
}

}  // namespace

Version2File::Version2File(std::unique_ptr<const Container> opened)
    : TablebaseFile(std::move(opened)), heads_(Section::count_in(container().id().material)) {
  if (container().header().blocks != heads_.size()) {
    container().fail(TablebaseFault::Kind::kForeign);
  }
}

Version2File::Head Version2File::read_head(std::size_t section) const {
  const Bytes packed = container().checked_block(section);
  if (packed.empty()) return {};
  const bool is_wdl = container().id().metric == Metric::kWdl;
  const std::size_t preface = is_wdl ? WdlPages::kPrefaceBytes : DistancePages::kPrefaceBytes;
  std::uint64_t offset = 0;
  Bytes bytes(unpacked_size(packed));
  if (container().unpack(packed, bytes) < sizeof offset + preface) {
    container().fail(TablebaseFault::Kind::kCorrupt);
  }
  std::memcpy(&offset, bytes.data(), sizeof offset);
  const std::span rest = std::span(bytes).subspan(sizeof offset);
  Head head{{rest.data(), rest.data() + preface}, {}, {}};
  head.sizes.resize((rest.size() - preface) / 2);
  for (std::size_t page = 0; page < head.sizes.size(); ++page) {
    std::memcpy(&head.sizes[page], &rest[preface + 2 * page], 2);
    if (head.sizes[page] == 3) container().fail(TablebaseFault::Kind::kWrongValue);
    if (page % kPagesPerOffset == 0) head.offsets.push_back(offset);
    offset += page_bytes(head.sizes[page]);
  }
  return head;
}

template <typename Use>
auto Version2File::with_pages(const Section& section, const Head& head, const Use& use) const {
  if (head.sizes.empty()) container().fail(TablebaseFault::Kind::kCorrupt);
  const auto checked = [&](const auto& pages) {
    if (pages.size() != head.sizes.size()) container().fail(TablebaseFault::Kind::kCorrupt);
    return use(pages);
  };
  if (container().id().metric != Metric::kWdl) return checked(DistancePages(container(), section));
  return checked(WdlPages(container().id().rules, section, head.preface.data()));
}

std::span<const std::uint8_t> Version2File::checked_page(const Head& head, std::size_t page,
                                                         std::span<std::uint8_t> buffer) const {
  const std::size_t size = page_bytes(head.sizes[page]);
  if (size == 0) return {};
  std::uint64_t offset = head.offsets[page / kPagesPerOffset];
  for (std::size_t earlier = page - page % kPagesPerOffset; earlier < page; ++earlier) {
    offset += page_bytes(head.sizes[earlier]);
  }
  container().read(offset, buffer.data(), size);
  const auto content = buffer.first(size - kChecksumBytes);
  std::uint32_t sum = 0;
  std::memcpy(&sum, &buffer[content.size()], sizeof sum);
  if (content.empty() || sum != block_checksum(container().seed(), offset, content)) {
    container().fail(TablebaseFault::Kind::kCorrupt);
  }
  return content;
}

void Version2File::check_every_block() const {
  PageBuffer buffer;
  for (std::size_t section = 0; section < heads_.size(); ++section) {
    const Head head = read_head(section);
    for (std::size_t page = 0; page < head.sizes.size(); ++page) checked_page(head, page, buffer);
  }
}

Symbol Version2File::read(const Cell& cell) const {
  const std::size_t number = cell.section.number();
  const Head& head = heads_[number].get([&] { return read_head(number); });
  return with_pages(cell.section, head, [&](const auto& pages) {
    PageBuffer buffer;
    const std::size_t page = pages.page_of(cell);
    if constexpr (requires { pages.prefetch(); }) pages.prefetch();
    const auto content = checked_page(head, page, buffer);
    return content.empty() ? head.sizes[page] : pages.read(cell, content);
  });
}

Symbols Version2File::read_section(const Section& section) const {
  const Head head = read_head(section.number());
  return with_pages(section, head, [&](const auto& pages) {
    Symbols symbols(section.size());
    PageBuffer buffer;
    for (std::size_t page = 0; page < pages.size(); ++page) {
      const auto content = checked_page(head, page, buffer);
      pages.unpack(page, content, content.empty() ? head.sizes[page] : 0, symbols);
    }
    return symbols;
  });
}

Version2Writer::Version2Writer(const std::filesystem::path& folder, const FileId& id, int limit)
    : file_(folder / id.name()), directory_(Section::count_in(id.material)) {
  header_.identity = FileIdentity::of(id);
  header_.blocks = directory_.size();
  header_.facts.limit = static_cast<std::uint32_t>(limit);
  for (std::size_t block = 0; block < directory_.size(); ++block) {
    directory_[block].checksum = block_checksum(header_.seed(), block, {});
  }
  write(Bytes(sizeof header_ + directory_.size() * sizeof(BlockEntry)));
}

void Version2Writer::add(const Section& section, const Symbols& symbols, int threads) {
  PackedSection packed = header_.identity.metric == Metric::kWdl
                             ? packed_wdl(section, symbols, threads)
                             : packed_distances(section, symbols, threads);
  const std::uint32_t seed = header_.seed();
  Bytes head;
  append_record(head, header_.file_size);
  head.insert(head.end(), packed.preface.begin(), packed.preface.end());
  for (Page& page : packed.pages) {
    const std::size_t size = page.bytes.empty() ? page.uniform : kUniformTags + page.bytes.size();
    append_record(head, static_cast<std::uint16_t>(size));
    if (page.bytes.empty()) continue;
    append_record(page.bytes, block_checksum(seed, header_.file_size, page.bytes));
    write(page.bytes);
  }
  const Bytes block = compressed_block(head);
  directory_[section.number()] = {header_.file_size, static_cast<std::uint32_t>(block.size()),
                                  block_checksum(seed, section.number(), block)};
  write(block);
}

void Version2Writer::commit(const TablebaseFacts& facts) {
  header_.facts = facts;
  header_.checksum = header_.right_checksum();
  Bytes start;
  append_record(start, header_);
  for (const BlockEntry& entry : directory_) append_record(start, entry);
  file_.rewrite_start(start.data(), start.size());
  file_.commit();
}

void Version2Writer::write(std::span<const std::uint8_t> bytes) {
  file_.write(bytes.data(), bytes.size());
  header_.file_size += bytes.size();
}

}  // namespace orloj
