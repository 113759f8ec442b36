// Reads single values from the files of some folders, opening each when first needed and noting its
// faults.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/platform/lazy.hpp"
#include "engine/tablebase/files/block_cache.hpp"
#include "engine/tablebase/files/tablebase_file.hpp"
#include "engine/tablebase/inventory.hpp"
#include "engine/tablebase/position_cache.hpp"

namespace orloj {

// Any number of threads may call it at once.
class TablebaseFileSet {
 public:
  TablebaseFileSet(const std::vector<std::filesystem::path>& folders, RuleSet rules,
                   std::size_t cache_megabytes);

  RuleSet rules() const { return rules_; }
  int max_pieces() const { return max_pieces_; }

  // Each side must have a piece, the two no more than max_pieces(), and no capture may be pending.
  // `limit` is the no-progress limit, or 0 for none. Unless it `may_read`, only the cache answers.
  std::optional<LimitedWdl> wdl(const Position& position, int limit, bool may_read = true);
  std::optional<LimitedResult> distances(const Position& position, int limit);

  void clear_cache() {
    if (position_cache_) position_cache_->clear();
  }
  std::vector<TablebaseFault> take_faults();

 private:
  struct LazyFile {
    // Null if it could not be opened. It stays when it turns out faulty: a thread may be reading
    // it.
    Lazy<std::unique_ptr<const TablebaseFile>> file;
    std::atomic<bool> is_faulty = false;
  };

  struct Entry {
    Material material;
    std::array<LazyFile, kMetrics.size()> files;
    Lazy<int> longest_wait;
  };

  Entry& entry_of(const Position& position) {
    return *entries_[Material::of_mover(position).key()];
  }
  const TablebaseFile* sound_file(Entry& entry, Metric metric);
  std::optional<Symbol> read(Entry& entry, Metric metric, const Cell& cell);
  void mark_faulty(LazyFile& lazy, const TablebaseFault& fault);

  LimitedWdl under_limit(Entry& entry, const TablebaseFacts& facts, Symbol symbol, int limit);
  // Whether the limit is beyond the DTZ of every position that play can reach from a tablebase.
  bool spoils_nothing(Entry& entry, int limit);

  RuleSet rules_;
  TablebaseListing listing_;
  int max_pieces_;
  std::optional<BlockCache> block_cache_;
  std::optional<PositionCache> position_cache_;
  std::vector<std::shared_ptr<Entry>> entries_;  // by the key of either colouring
  std::mutex fault_mutex_;
  std::vector<TablebaseFault> faults_;
};

}  // namespace orloj
