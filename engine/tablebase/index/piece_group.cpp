#include "engine/tablebase/index/piece_group.hpp"

namespace orloj {

std::uint32_t binomial(int all, int chosen) {
  std::uint64_t ways = chosen <= all ? 1 : 0;
  for (int step = 1; step <= chosen && ways != 0; ++step) ways = ways * (all - step + 1) / step;
  return static_cast<std::uint32_t>(ways);
}

namespace {

// Visits each way to add `pieces` on `squares` to the higher ones in `placed`, in ascending order.
template <typename Visit>
void for_each_set(Bitboard squares, int pieces, Bitboard placed, const Visit& visit) {
  if (pieces == 0) return visit(placed);
  for (const Square highest : Squares(squares)) {
    for_each_set(squares & (bit(highest) - 1), pieces - 1, placed | bit(highest), visit);
  }
}

}  // namespace

PieceGroup::PieceGroup(Bitboard squares, int pieces, bool folded)
    : squares_(squares), pieces_(pieces), size_(binomial(count(squares), pieces)) {
  for (int piece = 0; piece < pieces; ++piece) {
    for (const Square square : Squares(squares)) {
      terms_[piece][square] = binomial(count(squares & (bit(square) - 1)), piece + 1);
    }
  }
  if (!folded) return;
  std::uint32_t next = 0;
  for_each_set(squares, pieces, 0,
               [&](Bitboard set) { folded_indices_.push_back(needs_mirroring(set) ? 0 : next++); });
  size_ = next;
}

std::vector<Bitboard> PieceGroup::sets() const {
  std::vector<Bitboard> all;
  all.reserve(size_);
  for_each_set(squares_, pieces_, 0, [&](Bitboard set) {
    if (folded_indices_.empty() || !needs_mirroring(set)) all.push_back(set);
  });
  return all;
}

}  // namespace orloj
