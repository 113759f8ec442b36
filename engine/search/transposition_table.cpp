#include "engine/search/transposition_table.hpp"

#include <cstring>

namespace orloj {

TranspositionTable::TranspositionTable(std::size_t megabytes)
    : memory_(megabytes), size_(memory_.size() / sizeof(Bucket)) {}

void TranspositionTable::clear() {
  if (is_used_) wipe();
  is_used_ = false;
  age_ = 0;
}

void TranspositionTable::touch_pages() {
  if (!is_touched_ && !is_used_) wipe();
}

void TranspositionTable::wipe() {
  std::memset(memory_.data(), 0, memory_.size());
  is_touched_ = true;
}

void TranspositionTable::new_search() {
  is_used_ = true;
  age_ = static_cast<int>((age_ + 1) & kAge.mask());
}

int TranspositionTable::hashfull() const {
  const auto* buckets = static_cast<const Bucket*>(memory_.data());
  int filled = 0;
  for (std::size_t index = 0; index < 1000 / buckets->slots.size(); ++index) {
    for (const auto& slot : buckets[index].slots) {
      const Word word = slot.load(std::memory_order_relaxed);
      filled += static_cast<int>(word != 0 && kAge.of(word) == age_);
    }
  }
  return filled;
}

}  // namespace orloj
