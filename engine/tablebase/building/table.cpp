#include "engine/tablebase/building/table.hpp"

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

Summary summary_of_run(const Table& table, std::size_t first, std::size_t last) {
  Summary summary;
  table.placements().for_each(first, last, [&](std::size_t slot, const Position& position) {
    const Bitboard leading =
        table.layout().leading_men(position.pieces(Colour::kWhite) & ~position.kings,
                                   position.pieces(Colour::kBlack) & ~position.kings);
    const std::uint64_t images = leading == 0 || mirrored(leading) == leading ? 1 : 2;
    const Worth worth = table.worth(slot);
    const auto won = static_cast<std::uint64_t>(worth > kDrawn);
    summary.wins += images * won;
    summary.draws += images * static_cast<std::uint64_t>(worth == kDrawn);
    summary.losses += images * static_cast<std::uint64_t>(worth < kDrawn);
    keep_longer(summary.to_end, won * (won_in(0) - worth), position);
    keep_longer(summary.to_progress, won * table.plies_to_progress(slot), position);
  });
  return summary;
}

Summary summary_of_side(const Table& table, std::size_t start, int threads) {
  const std::size_t size = table.layout().side_size();
  std::vector<Summary> runs(size / kSummaryRun + 1);
  for_each_run(size, kSummaryRun, threads, [&](std::size_t first, std::size_t last) {
    runs[first / kSummaryRun] = summary_of_run(table, start + first, start + last);
  });
  Summary total;
  for (const Summary& run : runs) {
    total.wins += run.wins;
    total.draws += run.draws;
    total.losses += run.losses;
    keep_longer(total.to_end, run.to_end.plies, run.to_end.position());
    keep_longer(total.to_progress, run.to_progress.plies, run.to_progress.position());
  }
  return total;
}

}  // namespace

Table::Table(const Description& rules, const Material& material)
    : layout_(rules, material),
      placements_(layout_),
      worth_memory_(megabytes_for(layout_.size() * kLastingBytes)),
      progress_memory_(megabytes_for(layout_.size() * kPassingBytes)),
      worths_(static_cast<Worth*>(worth_memory_.data())),
      progress_(static_cast<std::uint8_t*>(progress_memory_->data())) {}

std::array<Summary, 2> Table::summaries(int threads) const {
  const Summary white = summary_of_side(*this, 0, threads);
  if (layout_.material().is_even()) return {white, white};
  return {white, summary_of_side(*this, layout_.side_size(), threads)};
}

void Table::keep_only_worths() {
  progress_ = nullptr;
  progress_memory_.reset();
}

Table& TableSet::add(std::unique_ptr<Table> table) {
  Table& added = *table;
  const Material& material = added.layout().material();
  by_key_[material.key()] = std::move(table);
  by_key_[material.swapped().key()] = by_key_[material.key()];
  return added;
}

void TableSet::drop(const Material& material) {
  by_key_[material.key()] = nullptr;
  by_key_[material.swapped().key()] = nullptr;
}

}  // namespace orloj
