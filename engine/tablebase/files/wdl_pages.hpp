// The pages of a WDL file. Each has the sizes of its tiles, and then their codes. The preface says
// whether the tiling is transposed, and holds the model.
#pragma once

#include "engine/tablebase/files/pages.hpp"
#include "engine/tablebase/files/tile_code.hpp"

namespace orloj {

PackedSection packed_wdl(const Section& section, const Symbols& symbols, int threads);

// Whatever a page holds, it gives possible symbols and reads nothing else.
class WdlPages {
 public:
  static constexpr std::size_t kPrefaceBytes = 1 + TileContext::kQuestions;

  WdlPages(RuleSet rules, const Section& section, const std::uint8_t* preface)
      : rules_(rules), tiling_(section, preface[0] != 0), model_(preface + 1) {}

  std::size_t size() const { return (tiling_.size() + kTilesPerPage - 1) / kTilesPerPage; }
  std::size_t page_of(const Cell& cell) const { return tiling_.spot_of(cell).tile / kTilesPerPage; }

  // Lets the model come from memory while the page is read.
  void prefetch() const {
    for (std::size_t at = 0; at < TileContext::kQuestions; at += 64)
      __builtin_prefetch(model_ + at);
  }

  Symbol read(const Cell& cell, std::span<const std::uint8_t> page) const;
  // An empty page is `uniform`.
  void unpack(std::size_t number, std::span<const std::uint8_t> page, Symbol uniform,
              Symbols& into) const;

 private:
  RuleSet rules_;
  Tiling tiling_;
  const Chance* model_;
};

}  // namespace orloj
