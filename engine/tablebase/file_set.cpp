#include "engine/tablebase/file_set.hpp"

#include <utility>

#include "engine/platform/memory.hpp"
#include "engine/tablebase/inventory.hpp"
#include "engine/tablebase/packed_value.hpp"

namespace orloj {
namespace {

// Up to this size a file is checked whole when it is opened, in under a millisecond, so that damage
// is named at once. In larger files it is found when the block is read.
constexpr std::size_t kCheckedAtOnceBytes = kMegabyte / 2;

}  // namespace

TablebaseFileSet::TablebaseFileSet(std::filesystem::path folder, RuleSet rules)
    : folder_(std::move(folder)), rules_(rules), max_pieces_(largest_tablebase(folder_, rules)) {
  if (max_pieces_ > 0) entries_.resize(Material::kKeyCount);
  for (const Material& material : tablebase_materials(max_pieces_)) {
    const auto entry = std::make_shared<Entry>();
    entry->material = material;
    entries_[material.key()] = entries_[material.swapped().key()] = entry;
  }
}

std::optional<Wdl> TablebaseFileSet::wdl(const Position& position) {
  const auto stored = read(position, Metric::kWdl);
  if (!stored) return std::nullopt;
  return unpacked_wdl(stored->byte, stored->index);
}

std::optional<ProbeResult> TablebaseFileSet::distances(const Position& position) {
  const auto known = wdl(position);
  if (!known) return std::nullopt;
  ProbeResult result{*known, {}, {}};
  if (known == Wdl::kDraw) return result;
  if (const auto moves = read(position, Metric::kDtm)) {
    result.dtm = unpacked_dtm(moves->byte, *known);
  }
  if (const auto plies = read(position, Metric::kDtz)) {
    result.dtz = plies->byte;
  }
  return result;
}

std::vector<TablebaseFault> TablebaseFileSet::take_faults() {
  const std::lock_guard lock(fault_mutex_);
  return std::exchange(faults_, {});
}

std::optional<TablebaseFileSet::StoredByte> TablebaseFileSet::read(const Position& position,
                                                                   Metric metric) {
  Entry& entry = *entries_[Material::of_mover(position).key()];
  LazyFile& lazy = entry.files[static_cast<std::size_t>(metric)];
  if (lazy.status == Status::kUnopened) open(entry, metric);
  if (lazy.status != Status::kSound) return std::nullopt;
  const std::size_t index = entry.indexer->index(position);
  try {
    if (metric == Metric::kWdl) {
      return StoredByte{cache_.byte(*lazy.file, index / kBlockEntries, index % kBlockEntries / 4),
                        index};
    }
    std::array<std::uint8_t, kBlockEntries> block;
    lazy.file->read_block(index / kBlockEntries, block);
    return StoredByte{block[index % kBlockEntries], index};
  } catch (const BadTablebaseFile& bad) {
    mark_faulty(lazy, bad.fault());
    return std::nullopt;
  }
}

void TablebaseFileSet::open(Entry& entry, Metric metric) {
  const std::lock_guard lock(open_mutex_);
  LazyFile& lazy = entry.files[static_cast<std::size_t>(metric)];
  if (lazy.status != Status::kUnopened) return;
  try {
    lazy.file.emplace(folder_, FileId{rules_, entry.material, metric}, budget_);
    if (lazy.file->size() <= kCheckedAtOnceBytes) lazy.file->check_every_block();
    if (!entry.indexer) entry.indexer.emplace(rules_.description(), entry.material);
    lazy.status = Status::kSound;
  } catch (const BadTablebaseFile& bad) {
    mark_faulty(lazy, bad.fault());
  }
}

void TablebaseFileSet::mark_faulty(LazyFile& lazy, const TablebaseFault& fault) {
  if (lazy.status.exchange(Status::kFaulty) == Status::kFaulty) return;
  const std::lock_guard lock(fault_mutex_);
  faults_.push_back(fault);
}

}  // namespace orloj
