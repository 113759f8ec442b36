#include "engine/tablebase/building/storage.hpp"

#include <stdexcept>

#include "engine/tablebase/packed_value.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

using Block = std::array<std::uint8_t, kBlockEntries>;

// A byte for each index. Where nothing will be read, the byte before is repeated: runs cost least.
template <Metric kMetric>
Block block_symbols(const UnpackedTablebase& tablebase, std::size_t first, std::size_t last) {
  Block symbols;
  int symbol = 0;
  for (std::size_t index = first; index < last; ++index) {
    const WdlDistance value = tablebase.value(index);
    int own = static_cast<int>(wdl_of(value)) + 1;
    if (kMetric == Metric::kDtm) own = plies_of(value) / 2;
    if (kMetric == Metric::kDtz) own = tablebase.dtz(index);
    const int is_read = static_cast<int>(tablebase.is_quiet(index)) &
                        static_cast<int>(kMetric == Metric::kWdl || value != kDrawn);
    symbol ^= (symbol ^ own) & -is_read;
    if (symbol > 255) throw std::overflow_error("a win takes more plies than a table can hold");
    symbols[index - first] = static_cast<std::uint8_t>(symbol);
  }
  std::fill(symbols.begin() + (last - first), symbols.end(), symbol);
  return symbols;
}

void pack_wdl(Block& block) {
  for (std::size_t byte = 0; byte < kBlockEntries / 4; ++byte) {
    const std::uint8_t* four = &block[4 * byte];
    block[byte] = four[0] | four[1] << 2 | four[2] << 4 | four[3] << 6;
  }
}

template <Metric kMetric>
void save_metric(const std::filesystem::path& folder, RuleSet rules,
                 const UnpackedTablebase& tablebase, const std::array<Summary, 2>& summaries,
                 int threads) {
  const FileId id{rules, tablebase.indexer().material(), kMetric};
  std::vector<Bytes> blocks(id.blocks());
  for_each_run(
      tablebase.indexer().size(), kBlockEntries, threads, [&](std::size_t first, std::size_t last) {
        Block block = block_symbols<kMetric>(tablebase, first, last);
        if (kMetric == Metric::kWdl) pack_wdl(block);
        blocks[first / kBlockEntries] = compressed_block({block.data(), block_bytes(kMetric)});
      });
  write_tablebase_file(folder, id, summaries, blocks);
}

template <Variant V>
void load_block(const std::array<TablebaseFile, 3>& files, const UnpackedSet& smaller,
                UnpackedTablebase& tablebase, std::size_t first, std::size_t last) {
  std::array<Block, 3> blocks;
  for (std::size_t file = 0; file < files.size(); ++file) {
    files[file].read_block(first / kBlockEntries,
                           {blocks[file].data(), block_bytes(kMetrics[file])});
  }
  tablebase.placements().for_each(first, last, [&](std::size_t index, const Position& position) {
    if (V::can_capture(position))
      return tablebase.set_capture(index, smaller.best_capture<V>(position));
    const std::size_t place = index - first;
    const Wdl wdl = unpacked_wdl(blocks[0][place / 4], place);
    tablebase.set_quiet(index, with_distance(wdl, unpacked_dtm(blocks[1][place], wdl)),
                        wdl == Wdl::kDraw ? 0 : blocks[2][place]);
  });
}

}  // namespace

void save_tablebase(const std::filesystem::path& folder, RuleSet rules,
                    const UnpackedTablebase& tablebase, int threads) {
  const std::array<Summary, 2> summaries = tablebase.summaries(threads);
  save_metric<Metric::kDtm>(folder, rules, tablebase, summaries, threads);
  save_metric<Metric::kDtz>(folder, rules, tablebase, summaries, threads);
  save_metric<Metric::kWdl>(folder, rules, tablebase, summaries, threads);
}

std::array<Summary, 2> load_tablebase(const std::filesystem::path& folder, RuleSet rules,
                                      const UnpackedSet& smaller, UnpackedTablebase& tablebase,
                                      int threads) {
  PageBudget budget;
  const auto opened = [&](Metric metric) {
    return TablebaseFile(folder, {rules, tablebase.indexer().material(), metric}, budget);
  };
  const std::array files{opened(kMetrics[0]), opened(kMetrics[1]), opened(kMetrics[2])};
  for_each_run(
      tablebase.indexer().size(), kBlockEntries, threads, [&](std::size_t first, std::size_t last) {
        with_variant(rules,
                     [&]<Variant V>(V) { load_block<V>(files, smaller, tablebase, first, last); });
      });
  return files[0].summaries();
}

}  // namespace orloj
