// The code of a tile: each quiet cell's WDL value, foretold from the cells before it and above it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/tablebase/files/file_id.hpp"
#include "engine/tablebase/files/range_coder.hpp"
#include "engine/tablebase/files/tile.hpp"

namespace orloj {

// A cell is coded as the answers to a few questions, each of which has a chance in the model.
class TileContext {
 public:
  // The last two values in the cell's column, the value before it, and three bits of history.
  static constexpr std::size_t kSituations = std::size_t{16} * 3 * 8;
  // Does it differ from the value before? If so, which of the other two is it?
  static constexpr std::size_t kChanges = 0;
  static constexpr std::size_t kWhich = kSituations;
  // Has the tile any cursed or blessed cell? If so, is this win or loss one?
  static constexpr std::size_t kAnySpoiled = 2 * kSituations;
  static constexpr std::size_t kSpoiled = kAnySpoiled + 1;
  static constexpr std::size_t kQuestions = kSpoiled + 4;

  // `answer(question, truth)` returns the answer: `truth` when coding, and else what it decodes.
  // Calls `found(line, cell, symbol)` for the quiet cells of the first `lines` lines.
  template <typename Answer, typename Found>
  static void walk(const QuietCells& quiet, std::uint32_t lines, const TileSymbols& symbols,
                   bool any_spoiled, Answer&& answer, Found&& found) {
    any_spoiled = answer(kAnySpoiled, any_spoiled);
    std::array<std::uint8_t, kTileSide> above;
    above.fill(kNothingAbove);
    unsigned before = 1;
    unsigned history = 0;
    bool was_spoiled = false;
    std::uint32_t spoiled_above = 0;
    for (std::uint32_t line = 0; line < lines; ++line) {
      for (std::uint32_t left = quiet[line]; left != 0; left &= left - 1) {
        const int cell = std::countr_zero(left);
        const unsigned column = above[cell];
        const unsigned situation = (before * 16 + column) * 8 + history;
        const unsigned truth = symbols[line][cell] & 3;
        history = (history & 1) << 1;
        if (answer(kChanges + situation, truth != before)) {
          before = (before + 1 + answer(kWhich + situation, truth != (before + 1) % 3)) % 3;
          history |= 1;
        }
        history |= static_cast<unsigned>(before != (column & 3)) << 2;
        above[cell] = static_cast<std::uint8_t>((column & 3) << 2 | before);
        unsigned symbol = before;
        if (any_spoiled && before != 1) [[unlikely]] {
          const std::size_t question = kSpoiled + 2 * (spoiled_above >> cell & 1) + was_spoiled;
          was_spoiled = answer(question, is_spoiled(symbols[line][cell]));
          spoiled_above = (spoiled_above & ~(1U << cell)) | std::uint32_t{was_spoiled} << cell;
          if (was_spoiled) symbol |= kSpoiledSymbol;
        }
        found(line, cell, static_cast<std::uint8_t>(symbol));
      }
    }
  }

 private:
  static constexpr std::uint8_t kNothingAbove = 15;
};

// Each section has its own.
using TileModel = std::array<Chance, TileContext::kQuestions>;

template <typename Found>
void decode_tile(std::span<const std::uint8_t> code, const Chance* model, const QuietCells& quiet,
                 std::uint32_t lines, Found&& found) {
  static constexpr TileSymbols kUnknown{};
  RangeDecoder decoder(code);
  TileContext::walk(
      quiet, lines, kUnknown, false,
      [&](std::size_t question, bool) { return decoder.get(model[question]); }, found);
}

}  // namespace orloj
