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
#include "engine/tablebase/layout.hpp"
#include "engine/tablebase/verdict.hpp"

namespace orloj {

// Any number of threads may call it at once.
class Shelf {
 public:
  Shelf(std::filesystem::path folder, RuleSet rules);

  RuleSet rules() const { return rules_; }
  int max_pieces() const { return max_pieces_; }

  // Each side must have a piece, the two no more than max_pieces(), and no capture may be pending.
  std::optional<Verdict> verdict(const Position& position);
  std::optional<Ending> ending(const Position& position);

  std::vector<TableFault> take_faults();

 private:
  enum class Status { kUnopened, kSound, kFaulty };

  struct Volume {
    std::atomic<Status> status = Status::kUnopened;
    std::optional<TableFile> file;  // stays when it turns out faulty: a thread may be reading it
  };

  struct Entry {
    Material material;
    std::optional<Layout> layout;  // made before the first of the volumes is sound
    std::array<Volume, kContents.size()> volumes;
  };

  // The byte that holds a position's value, and the position's slot.
  struct Reading {
    std::uint8_t byte;
    std::size_t slot;
  };

  std::optional<Reading> read(const Position& position, Content content);
  void open(Entry& entry, Content content);
  void leave_out(Volume& volume, const TableFault& fault);

  std::filesystem::path folder_;
  RuleSet rules_;
  int max_pieces_;
  PageBudget budget_;
  BlockCache cache_;
  std::vector<std::shared_ptr<Entry>> entries_;  // by the key of either colouring
  std::mutex opening_;
  std::mutex noting_;
  std::vector<TableFault> faults_;
};

}  // namespace orloj
