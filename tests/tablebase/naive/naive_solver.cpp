#include "tests/tablebase/naive/naive_solver.hpp"

#include <utility>

namespace orloj {
namespace {

// The row of the rules' table that applies, or 0.
int few_pieces_row(const Position& position) {
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    const Bitboard lone = position.pieces(side);
    if (count(lone) != 1 || (lone & position.kings) == 0) continue;
    const int kings = count(position.pieces(opponent(side)) & position.kings);
    const int men = count(position.pieces(opponent(side))) - kings;
    if ((kings == 1 && men <= 1) || (kings == 2 && men == 0)) return 1;
    const Square square = first_square(lone);
    if (kings == 3 && men == 0 && file_of(square) == rank_of(square)) return 2;
  }
  return 0;
}

// Exact for up to seven pieces.
std::uint64_t name_of(const Position& position, int few_pieces, bool by_mover) {
  const Position seen =
      position.turn == Colour::kWhite ? position : position.with_colours_swapped();
  std::uint64_t name = 32 + 2 * few_pieces + static_cast<int>(by_mover);
  for (const Square square : Squares(seen.occupied())) {
    name = name << 8 | square << 2 | (seen.own >> square & 1) << 1 | (seen.kings >> square & 1);
  }
  return name;
}

}  // namespace

Wdl NaiveSolver::outcome(const Position& position, int few_pieces) {
  if (is_won(position, few_pieces, true)) return Wdl::kWin;
  return is_won(position, few_pieces, false) ? Wdl::kLoss : Wdl::kDraw;
}

bool NaiveSolver::is_won(const Position& position, int few_pieces, bool by_mover) {
  if (!rules_.has_move(position)) return !by_mover;
  const int quiet = position.quiet_plies;
  if (quiet >= limits_.no_progress) return false;
  if (limits_.few_pieces != 0 && few_pieces >= limits_.few_pieces) return false;
  const std::uint64_t name = name_of(position, few_pieces, by_mover);
  if (const Known& before = known(name);
      quiet <= before.won_up_to || quiet >= before.not_won_from) {
    return quiet <= before.won_up_to;
  }
  const int row = limits_.few_pieces == 0 ? 0 : few_pieces_row(position);
  bool won = !by_mover;
  for (const Move& move : rules_.legal_moves(position)) {
    const Position next = position.after(move);
    const bool counts_on = row != 0 && !move.is_capture() && few_pieces_row(next) == row;
    won = is_won(next, counts_on ? few_pieces + 1 : 0, !by_mover);
    if (won == by_mover) break;
  }
  Known& now = known(name);
  (won ? now.won_up_to : now.not_won_from) = static_cast<std::int8_t>(quiet);
  return won;
}

NaiveSolver::Known& NaiveSolver::known(std::uint64_t name) {
  if (used_ * 4 > known_.size() * 3) {
    used_ = 0;
    for (const Known& old : std::exchange(known_, std::vector<Known>(2 * known_.size()))) {
      if (old.name != 0) known(old.name) = old;
    }
  }
  std::size_t slot = name * 0x9E3779B97F4A7C15 >> 24;
  for (;; ++slot) {
    Known& entry = known_[slot & (known_.size() - 1)];
    if (entry.name == 0) entry.name = name, ++used_;
    if (entry.name == name) return entry;
  }
}

}  // namespace orloj
