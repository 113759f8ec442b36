#include "engine/tablebase/shelf.hpp"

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

Shelf::Shelf(std::filesystem::path folder, RuleSet rules)
    : folder_(std::move(folder)), rules_(rules), max_pieces_(largest_table(folder_, rules)) {
  if (max_pieces_ > 0) entries_.resize(Material::kKeyCount);
  for (const Material& material : table_materials(max_pieces_)) {
    const auto entry = std::make_shared<Entry>();
    entry->material = material;
    entries_[material.key()] = entries_[material.swapped().key()] = entry;
  }
}

std::optional<Verdict> Shelf::verdict(const Position& position) {
  const auto reading = read(position, Content::kVerdicts);
  if (!reading) return std::nullopt;
  return unpacked_verdict(reading->byte, reading->slot);
}

std::optional<Ending> Shelf::ending(const Position& position) {
  const auto known = verdict(position);
  if (!known) return std::nullopt;
  Ending ending{*known, {}, {}};
  if (known == Verdict::kDraw) return ending;
  if (const auto moves = read(position, Content::kMovesToEnd)) {
    ending.plies_to_end = unpacked_plies_to_end(moves->byte, *known);
  }
  if (const auto plies = read(position, Content::kPliesToProgress)) {
    ending.plies_to_progress = plies->byte;
  }
  return ending;
}

std::vector<TableFault> Shelf::take_faults() {
  const std::lock_guard lock(noting_);
  return std::exchange(faults_, {});
}

std::optional<Shelf::Reading> Shelf::read(const Position& position, Content content) {
  Entry& entry = *entries_[Material::of_mover(position).key()];
  Volume& volume = entry.volumes[static_cast<std::size_t>(content)];
  if (volume.status == Status::kUnopened) open(entry, content);
  if (volume.status != Status::kSound) return std::nullopt;
  const std::size_t slot = entry.layout->slot(position);
  try {
    if (content == Content::kVerdicts) {
      return Reading{cache_.byte(*volume.file, slot / kBlockSlots, slot % kBlockSlots / 4), slot};
    }
    std::array<std::uint8_t, kBlockSlots> block;
    volume.file->read_block(slot / kBlockSlots, block);
    return Reading{block[slot % kBlockSlots], slot};
  } catch (const BadTableFile& bad) {
    leave_out(volume, bad.fault());
    return std::nullopt;
  }
}

void Shelf::open(Entry& entry, Content content) {
  const std::lock_guard lock(opening_);
  Volume& volume = entry.volumes[static_cast<std::size_t>(content)];
  if (volume.status != Status::kUnopened) return;
  try {
    volume.file.emplace(folder_, FileId{rules_, entry.material, content}, budget_);
    if (volume.file->size() <= kCheckedAtOnceBytes) volume.file->check_every_block();
    if (!entry.layout) entry.layout.emplace(rules_.description(), entry.material);
    volume.status = Status::kSound;
  } catch (const BadTableFile& bad) {
    leave_out(volume, bad.fault());
  }
}

void Shelf::leave_out(Volume& volume, const TableFault& fault) {
  if (volume.status.exchange(Status::kFaulty) == Status::kFaulty) return;
  const std::lock_guard lock(noting_);
  faults_.push_back(fault);
}

}  // namespace orloj
