#include "engine/tablebase/building/storage.hpp"

#include <stdexcept>

#include "engine/tablebase/packed_value.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

using Block = std::array<std::uint8_t, kBlockSlots>;

// A byte for each slot. Where nothing will be read, the byte before is repeated: runs cost least.
template <Content kContent>
Block block_symbols(const Table& table, std::size_t first, std::size_t last) {
  Block symbols;
  int symbol = 0;
  for (std::size_t slot = first; slot < last; ++slot) {
    const Worth worth = table.worth(slot);
    int own = static_cast<int>(verdict_of(worth)) + 1;
    if (kContent == Content::kMovesToEnd) own = plies_of(worth) / 2;
    if (kContent == Content::kPliesToProgress) own = table.plies_to_progress(slot);
    const int is_read = static_cast<int>(table.is_quiet(slot)) &
                        static_cast<int>(kContent == Content::kVerdicts || worth != kDrawn);
    symbol ^= (symbol ^ own) & -is_read;
    if (symbol > 255) throw std::overflow_error("a win takes more plies than a table can hold");
    symbols[slot - first] = static_cast<std::uint8_t>(symbol);
  }
  std::fill(symbols.begin() + (last - first), symbols.end(), symbol);
  return symbols;
}

void pack_verdicts(Block& block) {
  for (std::size_t byte = 0; byte < kBlockSlots / 4; ++byte) {
    const std::uint8_t* four = &block[4 * byte];
    block[byte] = four[0] | four[1] << 2 | four[2] << 4 | four[3] << 6;
  }
}

template <Content kContent>
void save_content(const std::filesystem::path& folder, RuleSet rules, const Table& table,
                  const std::array<Summary, 2>& summaries, int threads) {
  const FileId id{rules, table.layout().material(), kContent};
  std::vector<Bytes> blocks(id.blocks());
  for_each_run(
      table.layout().size(), kBlockSlots, threads, [&](std::size_t first, std::size_t last) {
        Block block = block_symbols<kContent>(table, first, last);
        if (kContent == Content::kVerdicts) pack_verdicts(block);
        blocks[first / kBlockSlots] = compressed_block({block.data(), block_bytes(kContent)});
      });
  write_table_file(folder, id, summaries, blocks);
}

template <Variant V>
void load_block(const std::array<TableFile, 3>& files, const TableSet& smaller, Table& table,
                std::size_t first, std::size_t last) {
  std::array<Block, 3> blocks;
  for (std::size_t file = 0; file < files.size(); ++file) {
    files[file].read_block(first / kBlockSlots,
                           {blocks[file].data(), block_bytes(kContents[file])});
  }
  table.placements().for_each(first, last, [&](std::size_t slot, const Position& position) {
    if (V::can_capture(position)) return table.set_capture(slot, smaller.best_capture<V>(position));
    const std::size_t place = slot - first;
    const Verdict verdict = unpacked_verdict(blocks[0][place / 4], place);
    table.set_quiet(slot, worth_of(verdict, unpacked_plies_to_end(blocks[1][place], verdict)),
                    verdict == Verdict::kDraw ? 0 : blocks[2][place]);
  });
}

}  // namespace

void save_table(const std::filesystem::path& folder, RuleSet rules, const Table& table,
                int threads) {
  const std::array<Summary, 2> summaries = table.summaries(threads);
  save_content<Content::kMovesToEnd>(folder, rules, table, summaries, threads);
  save_content<Content::kPliesToProgress>(folder, rules, table, summaries, threads);
  save_content<Content::kVerdicts>(folder, rules, table, summaries, threads);
}

std::array<Summary, 2> load_table(const std::filesystem::path& folder, RuleSet rules,
                                  const TableSet& smaller, Table& table, int threads) {
  PageBudget budget;
  const auto opened = [&](Content content) {
    return TableFile(folder, {rules, table.layout().material(), content}, budget);
  };
  const std::array files{opened(kContents[0]), opened(kContents[1]), opened(kContents[2])};
  for_each_run(
      table.layout().size(), kBlockSlots, threads, [&](std::size_t first, std::size_t last) {
        with_variant(rules,
                     [&]<Variant V>(V) { load_block<V>(files, smaller, table, first, last); });
      });
  return files[0].summaries();
}

}  // namespace orloj
