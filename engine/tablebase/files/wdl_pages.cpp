#include "engine/tablebase/files/wdl_pages.hpp"

#include <bit>
#include <cmath>
#include <optional>

#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

// A size takes a byte, or more: each of this value adds the next.
constexpr unsigned kMoreSize = 255;
// A large section's model is made from about so many of its tiles.
constexpr std::size_t kSampledTiles = 512;

// A tile's cells, taken out of their section.
struct TileContent {
  TileSymbols symbols{};
  QuietCells quiet{};
  std::uint32_t lines;
  unsigned present = 0;  // a bit for each symbol

  TileContent(const Tiling& tiling, std::size_t number, const Symbols& all)
      : lines(tiling[number].lines) {
    for (auto& line : symbols) line.fill(kNoSymbol & 255);
    tiling.for_each_cell(tiling[number],
                         [&](std::uint32_t line, std::uint32_t cell, std::size_t offset) {
                           symbols[line][cell] = static_cast<std::uint8_t>(all[offset]);
                         });
    for (std::uint32_t line = 0; line < lines; ++line) {
      for (std::uint32_t cell = 0; cell < kTileSide; ++cell) {
        const unsigned symbol = symbols[line][cell];
        quiet[line] |= (~symbol >> 7 & 1) << cell;
        present |= 1U << (symbol & 7);
      }
    }
    present &= (1U << kUniformTags) - 1;
  }

  bool is_mixed() const { return std::popcount(present) > 1; }

  template <typename Put>
  void code(const Put& put) const {
    const auto answer = [&](std::size_t question, bool truth) {
      put(question, truth);
      return truth;
    };
    TileContext::walk(quiet, lines, symbols, present >> kSpoiledSymbol != 0, answer,
                      [](auto...) {});
  }
};

std::uint8_t only_symbol(unsigned present) {
  return present == 0 ? 0 : static_cast<std::uint8_t>(std::countr_zero(present));
}

struct FittedModel {
  TileModel model{};
  double bits = 0;  // that the section's tiles will take
};

FittedModel fitted_model(const Tiling& tiling, const Symbols& symbols) {
  constexpr double kBitsToEndATile = 6;
  std::vector<std::array<double, 2>> answers(TileContext::kQuestions);
  FittedModel fitted;
  const std::size_t samples = std::min(tiling.size(), kSampledTiles + tiling.size() / 32);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    // Each from a stretch of its own, but not in step with the rows.
    const std::size_t stretch = tiling.size() / samples;
    const std::size_t number = sample * tiling.size() / samples + sample * 7919 % stretch;
    const TileContent tile(tiling, number, symbols);
    if (!tile.is_mixed()) continue;
    tile.code([&](std::size_t question, bool truth) { ++answers[question][truth ? 1 : 0]; });
    fitted.bits += kBitsToEndATile;
  }
  for (std::size_t question = 0; question < answers.size(); ++question) {
    const auto [noes, yeses] = answers[question];
    const double chance = (yeses + 0.4) / (noes + yeses + 0.8);
    fitted.model[question] =
        static_cast<Chance>(std::clamp(std::lround(256 * std::sqrt(chance)), 1L, 255L));
    fitted.bits -= yeses * std::log2(chance) + noes * std::log2(1 - chance);
  }
  fitted.bits *= static_cast<double>(tiling.size()) / static_cast<double>(samples);
  return fitted;
}

Page packed_page(const Tiling& tiling, std::size_t number, const Symbols& symbols,
                 const TileModel& model) {
  Page page;
  Bytes codes;
  unsigned present = 0;
  const std::size_t first = number * kTilesPerPage;
  for (std::size_t at = first; at < std::min(first + kTilesPerPage, tiling.size()); ++at) {
    const TileContent tile(tiling, at, symbols);
    present |= tile.present;
    std::size_t size = only_symbol(tile.present);
    if (tile.is_mixed()) {
      RangeEncoder encoder;
      tile.code([&](std::size_t question, bool truth) { encoder.put(truth, model[question]); });
      const Bytes code = encoder.finish();
      codes.insert(codes.end(), code.begin(), code.end());
      size = kUniformTags + code.size();
    }
    for (; size >= kMoreSize; size -= kMoreSize) page.bytes.push_back(kMoreSize);
    page.bytes.push_back(static_cast<std::uint8_t>(size));
  }
  if (std::popcount(present) <= 1) return {{}, only_symbol(present)};
  page.bytes.insert(page.bytes.end(), codes.begin(), codes.end());
  return page;
}

// Where each tile of a page is.
class PageTiles {
 public:
  PageTiles(std::span<const std::uint8_t> page, std::size_t tiles) : page_(page) {
    std::size_t at = 0;
    for (std::size_t tile = 0; tile < tiles; ++tile) {
      std::size_t size = 0;
      for (unsigned part = kMoreSize; part == kMoreSize && at < page.size(); size += part) {
        part = page[at++];
      }
      sizes_[tile] = size;
      ends_[tile + 1] = ends_[tile] + size - std::min<std::size_t>(size, kUniformTags);
    }
    page_ = page.subspan(at);
  }

  std::optional<Symbol> uniform(std::size_t tile) const {
    if (sizes_[tile] >= kUniformTags) return std::nullopt;
    return static_cast<Symbol>(sizes_[tile] == 3 ? 1 : sizes_[tile]);
  }

  std::span<const std::uint8_t> code(std::size_t tile) const {
    if (ends_[tile + 1] > page_.size()) return {};
    return page_.subspan(ends_[tile], ends_[tile + 1] - ends_[tile]);
  }

 private:
  std::span<const std::uint8_t> page_;
  std::array<std::size_t, kTilesPerPage> sizes_{};
  std::array<std::size_t, kTilesPerPage + 1> ends_{};
};

std::size_t tiles_in_page(const Tiling& tiling, std::size_t page) {
  return std::min(kTilesPerPage, tiling.size() - page * kTilesPerPage);
}

}  // namespace

PackedSection packed_wdl(const Section& section, const Symbols& symbols, int threads) {
  const std::array tilings{Tiling(section, false), Tiling(section, true)};
  std::array<FittedModel, 2> fitted;
  for_each_index(2, threads,
                 [&](std::size_t way) { fitted[way] = fitted_model(tilings[way], symbols); });
  const std::size_t best = fitted[1].bits < fitted[0].bits ? 1 : 0;
  PackedSection packed{Bytes(WdlPages::kPrefaceBytes), {}};
  packed.preface[0] = static_cast<std::uint8_t>(best);
  std::ranges::copy(fitted[best].model, packed.preface.begin() + 1);
  packed.pages.resize((tilings[best].size() + kTilesPerPage - 1) / kTilesPerPage);
  for_each_index(packed.pages.size(), threads, [&](std::size_t page) {
    packed.pages[page] = packed_page(tilings[best], page, symbols, fitted[best].model);
  });
  return packed;
}

Symbol WdlPages::read(const Cell& cell, std::span<const std::uint8_t> page) const {
  const Tiling::Spot spot = tiling_.spot_of(cell);
  const PageTiles tiles(page, tiles_in_page(tiling_, spot.tile / kTilesPerPage));
  if (const auto symbol = tiles.uniform(spot.tile % kTilesPerPage)) return *symbol;
  Tile tile = tiling_[spot.tile];
  tile.lines = spot.line + 1;
  QuietCells quiet = tiling_.quiet_cells(rules_, tile);
  quiet[spot.line] &= ~std::uint32_t{0} >> (kTileSide - 1 - spot.cell);
  Symbol last = 0;
  decode_tile(tiles.code(spot.tile % kTilesPerPage), model_, quiet, tile.lines,
              [&](std::uint32_t, int, std::uint8_t symbol) { last = symbol; });
  return last;
}

void WdlPages::unpack(std::size_t number, std::span<const std::uint8_t> page, Symbol uniform,
                      Symbols& into) const {
  const PageTiles tiles(page, tiles_in_page(tiling_, number));
  for (std::size_t at = 0; at < tiles_in_page(tiling_, number); ++at) {
    const Tile tile = tiling_[number * kTilesPerPage + at];
    const std::optional<Symbol> only = page.empty() ? uniform : tiles.uniform(at);
    TileSymbols symbols;
    for (auto& line : symbols) line.fill(static_cast<std::uint8_t>(only.value_or(0)));
    if (!only) {
      decode_tile(
          tiles.code(at), model_, tiling_.quiet_cells(rules_, tile), tile.lines,
          [&](std::uint32_t line, int cell, std::uint8_t symbol) { symbols[line][cell] = symbol; });
    }
    tiling_.for_each_cell(tile, [&](std::uint32_t line, std::uint32_t cell, std::size_t offset) {
      into[offset] = symbols[line][cell];
    });
  }
}

}  // namespace orloj
