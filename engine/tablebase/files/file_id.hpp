// Which file of which tablebase, and the symbols that it holds. docs/formats.md gives the formats.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/tablebase/values/material.hpp"
#include "engine/tablebase/values/summary.hpp"
#include "engine/tablebase/values/wdl.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// The numbers are stored.
enum class Metric : std::uint32_t { kWdl = 0, kDtm = 1, kDtz = 2 };

inline constexpr std::array kMetrics{Metric::kWdl, Metric::kDtm, Metric::kDtz};

constexpr bool has_metric(Distances distances, Metric metric) {
  if (metric == Metric::kWdl) return true;
  return distances >= (metric == Metric::kDtz ? Distances::kProgress : Distances::kAll);
}

// What a file holds for one position.
//   WDL: 0 for a loss, 1 for a draw, 2 for a win; and kSpoiledSymbol more if cursed or blessed.
//   DTM: half the plies, as the WDL value tells whether they are odd.
//   DTZ: the plies; and, in the high byte, how many more it takes to stay inside the limit.
using Symbol = std::uint16_t;
// For each cell of a section.
using Symbols = std::vector<Symbol>;

inline constexpr Symbol kSpoiledSymbol = 4;
// Where nothing is stored: an unused cell, a pending capture, or the distance of a draw.
inline constexpr Symbol kNoSymbol = 0xFFFF;

constexpr Wdl wdl_in(Symbol symbol) { return static_cast<Wdl>((symbol & 3) - 1); }
constexpr bool is_spoiled(Symbol symbol) { return (symbol & kSpoiledSymbol) != 0; }
// The winner makes the last move, so a win takes an odd number of plies and a loss an even one.
constexpr int dtm_in(Symbol symbol, Wdl wdl) {
  return 2 * symbol + static_cast<int>(wdl == Wdl::kWin);
}
constexpr int dtz_in(Symbol symbol) { return symbol & 255; }
constexpr int limited_dtz_in(Symbol symbol) { return dtz_in(symbol) + (symbol >> 8); }

struct FileId {
  RuleSet rules;
  Material material;
  Metric metric;

  // As in czech-2m1k-0m1k.wdl.
  std::string name() const {
    constexpr std::array kExtensions{".wdl", ".dtm", ".dtz"};
    return std::string(rules.name()) + "-" + material.name() +
           kExtensions[static_cast<std::size_t>(metric)];
  }
};

}  // namespace orloj
