#include "engine/tablebase/building/slices.hpp"

#include <algorithm>
#include <utility>

namespace orloj {
namespace {

// Slices smaller than this are joined, which spreads the cost of setting one up.
constexpr std::size_t kMinSliceEntries = std::size_t{1} << 14;

// What quiet moves cannot change about one side's men.
std::uint64_t fixed_part(const Description& rules, Bitboard men) {
  if (!rules.orthogonal_moves) return men;
  std::uint64_t men_by_rank = 0;
  for (const Square man : Squares(men)) men_by_rank += std::uint64_t{1} << (8 * rank_of(man));
  return men_by_rank;
}

std::pair<std::uint64_t, std::uint64_t> slice_key(const Description& rules, const Row& row) {
  return {fixed_part(rules, row.white_men), fixed_part(rules, rotated(row.black_men))};
}

std::size_t ranks_to_go(const Row& row) {
  std::size_t ranks = 0;
  for (const Square man : Squares(row.white_men)) ranks += 7 - rank_of(man);
  for (const Square man : Squares(row.black_men)) ranks += rank_of(man);
  return ranks;
}

void cut_into_slices(const Description& rules, std::size_t row_size, SliceStage& stage) {
  std::vector<Row>& rows = stage.rows;
  if (rules.orthogonal_moves) {
    std::stable_sort(rows.begin(), rows.end(), [&](const Row& first, const Row& second) {
      return slice_key(rules, first) < slice_key(rules, second);
    });
  }
  std::size_t start = 0;
  for (std::size_t end = 1; end <= rows.size(); ++end) {
    if (end == rows.size() || ((end - start) * row_size >= kMinSliceEntries &&
                               slice_key(rules, rows[end - 1]) != slice_key(rules, rows[end]))) {
      stage.slices.emplace_back(&rows[start], end - start);
      start = end;
    }
  }
}

}  // namespace

std::vector<SliceStage> tablebase_stages(const Description& rules,
                                         const UnpackedTablebase& tablebase) {
  const Material& material = tablebase.indexer().material();
  std::vector<SliceStage> stages(7 * (material.white_men + material.black_men) + 1);
  for (const Bitboard white_men : tablebase.placements().white_men()) {
    for (const Bitboard black_men : tablebase.placements().black_men()) {
      if ((white_men & black_men) != 0) continue;
      const Row row{white_men, black_men};
      const auto key = slice_key(rules, row);
      if (material.is_even() && key.first > key.second) continue;
      stages[ranks_to_go(row)].rows.push_back(row);
    }
  }
  for (SliceStage& stage : stages) cut_into_slices(rules, tablebase.indexer().row_size(), stage);
  return stages;
}

std::size_t largest_slice(const Description& rules, const Material& material) {
  std::size_t entries =
      std::size_t{PieceGroup::size_of(rules.squares, material.white_kings, false)} *
      PieceGroup::size_of(rules.squares, material.black_kings, false);
  // Each man has the eight squares of its rank.
  if (rules.orthogonal_moves) entries <<= 3 * (material.white_men + material.black_men);
  return 2 * (entries + kMinSliceEntries);
}

}  // namespace orloj
