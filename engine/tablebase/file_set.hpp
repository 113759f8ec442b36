// Reads single values from a folder's files, opening each when first needed and noting its faults.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/tablebase/block_cache.hpp"
#include "engine/tablebase/index.hpp"
#include "engine/tablebase/wdl.hpp"

namespace orloj {

// Any number of threads may call it at once.
class TablebaseFileSet {
 public:
  TablebaseFileSet(std::filesystem::path folder, RuleSet rules);

  RuleSet rules() const { return rules_; }
  int max_pieces() const { return max_pieces_; }

  // Each side must have a piece, the two no more than max_pieces(), and no capture may be pending.
  std::optional<Wdl> wdl(const Position& position);
  std::optional<ProbeResult> distances(const Position& position);

  std::vector<TablebaseFault> take_faults();

 private:
  enum class Status { kUnopened, kSound, kFaulty };

  struct LazyFile {
    std::atomic<Status> status = Status::kUnopened;
    std::optional<TablebaseFile>
        file;  // stays when it turns out faulty: a thread may be reading it
  };

  struct Entry {
    Material material;
    std::optional<Indexer> indexer;  // made before the first of the files is sound
    std::array<LazyFile, kMetrics.size()> files;
  };

  // The byte that holds a position's value, and the position's index.
  struct StoredByte {
    std::uint8_t byte;
    std::size_t index;
  };

  std::optional<StoredByte> read(const Position& position, Metric metric);
  void open(Entry& entry, Metric metric);
  void mark_faulty(LazyFile& lazy, const TablebaseFault& fault);

  std::filesystem::path folder_;
  RuleSet rules_;
  int max_pieces_;
  PageBudget budget_;
  BlockCache cache_;
  std::vector<std::shared_ptr<Entry>> entries_;  // by the key of either colouring
  std::mutex open_mutex_;
  std::mutex fault_mutex_;
  std::vector<TablebaseFault> faults_;
};

}  // namespace orloj
