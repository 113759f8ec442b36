#include "engine/solver/proof_table.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace orloj {
namespace {

// Upward, or a search that has just passed its threshold could seem not to have.
std::uint64_t packed_number(double number) {
  const auto near = static_cast<float>(number);
  const std::uint32_t bits = std::bit_cast<std::uint32_t>(near) + (near < number ? 1 : 0);
  return (bits + 7) >> 3;
}

bool is_final(Status status) { return status == Status::kWon || status == Status::kHeld; }

}  // namespace

ProofTable::ProofTable(std::size_t most_megabytes) : most_megabytes_(most_megabytes), memory_(1) {
  if (most_megabytes * kMegabyte > available_memory()) {
    throw OutOfMemory("there is not enough memory for a hash table of " +
                      std::to_string(most_megabytes) + " MB");
  }
}

void ProofTable::store(Key key, const Finding& finding, std::uint64_t nodes) {
  Entry& slot = slot_for(key);
  const Entry old = load(slot);
  unsigned work = std::bit_width(nodes | 1);
  if (old.key() == key) {
    if (is_final(unpacked(old.data).status) && !finding.is_won()) return;
    if (unpacked(old.data).is_won()) return;
    work = std::max(work, old.work());
  }
  const std::uint64_t numbers =
      finding.is_open() ? packed_number(finding.costs[0]) << 28 | packed_number(finding.costs[1])
                        : packed_number(finding.measure) << 28;
  save(slot, key, numbers << 8 | static_cast<unsigned>(finding.status) << 6 | work);
}

void ProofTable::erase(Key key) {
  if (Entry& slot = slot_for(key); slot.key() == key) save(slot, 0, 0);
}

void ProofTable::make_room(std::uint64_t entries) {
  const std::size_t now = memory_.size() / kMegabyte;
  if (now == most_megabytes_ || 2 * entries <= this->entries().size()) return;
  const std::size_t wanted =
      std::max<std::size_t>(4 * now, 2 * entries * sizeof(Entry) / kMegabyte);
  // The last step is a long one, so that the old table adds little to the most that is held.
  const std::size_t size = wanted > most_megabytes_ / 8 ? most_megabytes_ : wanted;
  const LargeMemory old = std::exchange(memory_, LargeMemory(size));
  for (const Entry& entry : all_entries(old)) {
    if (entry.work() != 0) insert(entry);
  }
}

void ProofTable::insert(const Entry& entry) {
  Entry& slot = slot_for(entry.key());
  if (slot.work() <= entry.work()) slot = entry;
}

void ProofTable::save(Entry& slot, Key key, std::uint64_t data) {
  store_relaxed(slot.check, key ^ data);
  store_relaxed(slot.data, data);
}

// Its own, or else the one that is cheapest to lose.
ProofTable::Entry& ProofTable::slot_for(Key key) const {
  const std::span<Entry> slots = bucket(key);
  Entry* cheapest = slots.data();
  for (Entry& slot : slots) {
    const Entry entry = load(slot);
    if (entry.key() == key) return slot;
    if (entry.work() < load(*cheapest).work()) cheapest = &slot;
  }
  return *cheapest;
}

}  // namespace orloj
