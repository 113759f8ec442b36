#include "engine/tablebase/building/unpacked_tablebase.hpp"

namespace orloj {
namespace {

constexpr std::size_t kSummaryRun = std::size_t{1} << 18;

std::size_t megabytes_for(std::size_t bytes) { return (bytes + kMegabyte - 1) / kMegabyte; }

// The first of equally long wins stays, so the result does not depend on the threads.
void keep_longer(LongestWin& longest, std::uint64_t plies, const Position& position) {
  if (plies <= longest.plies) return;
  const Position shown =
      position.turn == Colour::kWhite ? position : position.with_colours_swapped();
  longest = {plies, shown.own, shown.enemy, shown.kings};
}

Summary summary_of_run(const UnpackedTablebase& tablebase, std::size_t first, std::size_t last) {
  Summary summary;
  tablebase.placements().for_each(first, last, [&](std::size_t index, const Position& position) {
    const Bitboard leading =
        tablebase.indexer().leading_men(position.pieces(Colour::kWhite) & ~position.kings,
                                        position.pieces(Colour::kBlack) & ~position.kings);
    const std::uint64_t images = leading == 0 || mirrored(leading) == leading ? 1 : 2;
    const WdlDistance value = tablebase.value(index);
    const auto won = static_cast<std::uint64_t>(value > kDrawn);
    summary.wins += images * won;
    summary.draws += images * static_cast<std::uint64_t>(value == kDrawn);
    summary.losses += images * static_cast<std::uint64_t>(value < kDrawn);
    keep_longer(summary.dtm, won * (won_in(0) - value), position);
    keep_longer(summary.dtz, won * tablebase.dtz(index), position);
  });
  return summary;
}

Summary summary_of_side(const UnpackedTablebase& tablebase, std::size_t start, int threads) {
  const std::size_t size = tablebase.indexer().side_size();
  std::vector<Summary> runs(size / kSummaryRun + 1);
  for_each_run(size, kSummaryRun, threads, [&](std::size_t first, std::size_t last) {
    runs[first / kSummaryRun] = summary_of_run(tablebase, start + first, start + last);
  });
  Summary total;
  for (const Summary& run : runs) {
    total.wins += run.wins;
    total.draws += run.draws;
    total.losses += run.losses;
    keep_longer(total.dtm, run.dtm.plies, run.dtm.position());
    keep_longer(total.dtz, run.dtz.plies, run.dtz.position());
  }
  return total;
}

}  // namespace

UnpackedTablebase::UnpackedTablebase(const Description& rules, const Material& material)
    : indexer_(rules, material),
      placements_(indexer_),
      dtm_memory_(megabytes_for(indexer_.size() * kDtmBytes)),
      dtz_memory_(megabytes_for(indexer_.size() * kDtzBytes)),
      values_(static_cast<WdlDistance*>(dtm_memory_.data())),
      dtz_(static_cast<std::uint8_t*>(dtz_memory_->data())) {}

std::array<Summary, 2> UnpackedTablebase::summaries(int threads) const {
  const Summary white = summary_of_side(*this, 0, threads);
  if (indexer_.material().is_even()) return {white, white};
  return {white, summary_of_side(*this, indexer_.side_size(), threads)};
}

void UnpackedTablebase::free_dtz() {
  dtz_ = nullptr;
  dtz_memory_.reset();
}

UnpackedTablebase& UnpackedSet::add(std::unique_ptr<UnpackedTablebase> tablebase) {
  UnpackedTablebase& added = *tablebase;
  const Material& material = added.indexer().material();
  by_key_[material.key()] = std::move(tablebase);
  by_key_[material.swapped().key()] = by_key_[material.key()];
  return added;
}

void UnpackedSet::drop(const Material& material) {
  by_key_[material.key()] = nullptr;
  by_key_[material.swapped().key()] = nullptr;
}

}  // namespace orloj
