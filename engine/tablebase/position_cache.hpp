// Caches the WDL symbols of the positions probed last, for all threads and with no lock.
#pragma once

#include <optional>
#include <span>

#include "engine/board/key.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/relaxed.hpp"
#include "engine/tablebase/files/file_id.hpp"
#include "engine/tablebase/index/section.hpp"

namespace orloj {

// An entry is one word that holds the whole of its cell's index, so it is never mistaken.
class PositionCache {
 public:
  // Throws OutOfMemory.
  explicit PositionCache(std::size_t megabytes) : memory_(megabytes) {}

  std::optional<Symbol> find(const Cell& cell) const {
    const std::uint64_t name = name_of(cell);
    const std::uint64_t entry = load_relaxed(slot(name));
    if (entry >> kSymbolBits != name) return std::nullopt;
    return static_cast<Symbol>(entry % (1 << kSymbolBits));
  }

  void keep(const Cell& cell, Symbol symbol) const {
    const std::uint64_t name = name_of(cell);
    store_relaxed(slot(name), name << kSymbolBits | symbol);
  }

  // Pages that were never written stay untouched.
  void clear() const {
    auto* const entries = static_cast<std::uint64_t*>(memory_.data());
    for (std::uint64_t& entry : std::span(entries, memory_.size() / sizeof *entries)) {
      if (load_relaxed(entry) != 0) store_relaxed(entry, 0);
    }
  }

 private:
  static constexpr int kSymbolBits = 3;

  // A tablebase has under 2^11 sections, and no section that fits in memory has 2^38 cells.
  static std::uint64_t name_of(const Cell& cell) {
    return std::uint64_t{cell.offset()} << 23 | cell.section.number() << 12 |
           cell.section.material().key();
  }

  std::uint64_t& slot(std::uint64_t name) const {
    const Key hash = mixed(name, 0x9E3779B97F4A7C15) * 0xD6E8FEB86659FD93;
    return static_cast<std::uint64_t*>(
        memory_.data())[high_product(hash, memory_.size() / sizeof name)];
  }

  LargeMemory memory_;
};

}  // namespace orloj
