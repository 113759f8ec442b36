#include "engine/tablebase/building/recording.hpp"

#include <algorithm>
#include <stdexcept>

namespace orloj {
namespace {

// `symbol_of(value, limited DTZ)` is asked for each cell, but counts only for the quiet ones.
template <typename SymbolOf>
Symbols each_symbol(const SolvedSection& solved, const SymbolOf& symbol_of) {
  Symbols symbols(solved.values.size());
  const bool has_limit = !solved.limited_dtz.empty();
  const Value* const values = solved.values.data();
  const std::uint8_t* const limited = solved.limited_dtz.data();
  for (std::size_t cell = 0; cell < symbols.size(); ++cell) {
    const auto symbol = static_cast<Symbol>(symbol_of(values[cell], has_limit ? limited[cell] : 0));
    symbols[cell] = values[cell] < kCaptureMark ? symbol : kNoSymbol;
  }
  return symbols;
}

// Of the wins, the value of the slowest; kNoValue if there is none.
Value slowest_win(const Values& values) {
  Value slowest = kNoValue;
  for (const Value value : values) {
    const bool wins = value != kNoValue && unmarked(value) > kDrawn;
    slowest = std::min(slowest, wins ? unmarked(value) : kNoValue);
  }
  return slowest;
}

void lengthen(LongestWin& longest, const SolvedSection& solved) {
  const Value slowest = slowest_win(solved.values);
  if (slowest == kNoValue || plies_of(slowest) <= static_cast<int>(longest.plies)) return;
  const auto cell = static_cast<std::size_t>(std::ranges::find(solved.values, slowest, unmarked) -
                                             solved.values.begin());
  const Section& section = solved.section;
  const Position position = section.position(static_cast<std::uint32_t>(cell % section.movers()),
                                             static_cast<std::uint32_t>(cell / section.movers()));
  longest = {static_cast<std::uint64_t>(plies_of(slowest)), position.own, position.enemy,
             position.kings};
}

// The used cells whose value and limited DTZ pass the test.
template <typename Test>
std::uint64_t count_cells(const SolvedSection& solved, const Test& test) {
  constexpr std::size_t kRun = 1 << 15;
  const bool has_limit = !solved.limited_dtz.empty();
  std::uint64_t all = 0;
  for (std::size_t first = 0; first < solved.values.size(); first += kRun) {
    // A sum as narrow as the values is the fastest.
    std::uint16_t sum = 0;
    for (std::size_t cell = first; cell < std::min(first + kRun, solved.values.size()); ++cell) {
      const Value value = solved.values[cell];
      const bool is_late = has_limit && solved.limited_dtz[cell] == kNotInTime;
      sum += static_cast<int>(value != kNoValue) & static_cast<int>(test(unmarked(value), is_late));
    }
    all += sum;
  }
  return all;
}

}  // namespace

Symbols symbols_of(const SolvedSection& solved, Metric metric) {
  if (metric == Metric::kWdl) {
    return each_symbol(solved, [](Value value, int limited) {
      const bool is_spoiled = value != kDrawn && limited == kNotInTime;
      return static_cast<int>(wdl_of(value)) + 1 + (is_spoiled ? kSpoiledSymbol : 0);
    });
  }
  if (metric == Metric::kDtm) {
    return each_symbol(
        solved, [](Value value, int) { return value == kDrawn ? kNoSymbol : plies_of(value) / 2; });
  }
  const Value slowest = slowest_win(solved.values);
  if (slowest != kNoValue && plies_of(slowest) + 1 > 255) {
    throw std::overflow_error("a win takes more plies than a table can hold");
  }
  return each_symbol(solved, [](Value value, int limited) {
    const int detour = limited == kNotInTime ? 0 : std::max(0, limited - plies_of(value));
    return value == kDrawn ? kNoSymbol : plies_of(value) | detour << 8;
  });
}

void add_to_facts(const SolvedSection& solved, Pass pass, TablebaseFacts& facts) {
  const std::size_t side = solved.section.material().is_stored() ? 0 : 1;
  Summary& summary = facts.summaries[side];
  lengthen(pass.finds_dtm ? summary.dtm : summary.dtz, solved);
  if (pass.finds_dtm) return;
  summary.wins += count_cells(solved, [](Value value, bool) { return value > kDrawn; });
  summary.draws += count_cells(solved, [](Value value, bool) { return value == kDrawn; });
  summary.losses += count_cells(solved, [](Value value, bool) { return value < kDrawn; });
  facts.spoiled[side].cursed_wins +=
      count_cells(solved, [](Value value, bool is_late) { return value > kDrawn && is_late; });
  facts.spoiled[side].blessed_losses +=
      count_cells(solved, [](Value value, bool is_late) { return value < kDrawn && is_late; });
}

}  // namespace orloj
