// The values of the positions that progress leads to, a section at a time.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "engine/platform/lazy.hpp"
#include "engine/tablebase/building/value.hpp"
#include "engine/tablebase/files/block_cache.hpp"
#include "engine/tablebase/files/tablebase_file.hpp"

namespace orloj {

// What one pass over a tablebase works out: DTM, or else WDL with DTZ under a no-progress limit.
struct Pass {
  bool finds_dtm = false;
  int limit = 0;  // 0 for none

  bool finds(Metric metric) const { return (metric == Metric::kDtm) == finds_dtm; }
};

// Values have their DTM in that pass, and no distance in the other. They have no capture mark.
class Successors {
 public:
  Successors(std::filesystem::path folder, RuleSet rules, const Material& solved, Pass pass);

  RuleSet rules() const { return rules_; }
  Pass pass() const { return pass_; }

  // As SideIndex::of(), but faster. For what a side of the solved material can become.
  const SideIndex& side(int men, int kings) const { return *sides_[men][kings]; }

  // Reads it from its files, unless it is held. Any number of threads may call it at once. Throws
  // BadTablebaseFile. Where a crowning leads to it, only the rows that one can reach are filled.
  [[gnu::always_inline]] const Values& of(const Section& section, int threads = 1) const {
    return slot(section).get([&] { return loaded(section, threads); });
  }

  // For the tablebase that is being solved, and so has no files yet.
  void put(const Section& section, Values&& values);
  void drop(const Section& section) { slot(section).reset(); }

 private:
  struct Table {
    mutable std::vector<Lazy<Values>> sections;
    std::array<Lazy<std::unique_ptr<const TablebaseFile>>, kMetrics.size()> files;
  };

  const Table& table_of(const Section& section) const {
    const Material material = section.material().stored();
    return tables_[material.key()].get([&] {
      return Table{std::vector<Lazy<Values>>(Section::count_in(material)), {}};
    });
  }
  Lazy<Values>& slot(const Section& section) const {
    return table_of(section).sections[section.number()];
  }

  Symbols read(const Section& section, Metric metric) const;
  Values loaded(const Section& section, int threads) const;

  std::filesystem::path folder_;
  RuleSet rules_;
  int pieces_;
  Pass pass_;
  std::array<std::array<const SideIndex*, kMaxTablebasePieces>, kMaxTablebasePieces> sides_{};
  mutable BlockCache unused_cache_;
  std::vector<Lazy<Table>> tables_{Material::kKeyCount};
};

}  // namespace orloj
