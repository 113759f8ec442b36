// Where the pieces stand and who is to move. A plain value: playing a move returns a new one.
#pragma once

#include <cassert>

#include "engine/board/bitboard.hpp"
#include "engine/board/move.hpp"

namespace orloj {

struct Position {
  Bitboard own = 0;     // the pieces of the side to move
  Bitboard enemy = 0;   // the other side's
  Bitboard kings = 0;   // of both sides
  int quiet_plies = 0;  // since the last capture or change of rank by a man
  Colour turn = Colour::kWhite;

  static constexpr Position of(Bitboard white, Bitboard black, Bitboard kings, Colour turn,
                               int quiet_plies = 0) {
    return turn == Colour::kWhite ? Position{white, black, kings, quiet_plies, turn}
                                  : Position{black, white, kings, quiet_plies, turn};
  }

  constexpr Bitboard pieces(Colour side) const { return side == turn ? own : enemy; }
  constexpr Bitboard occupied() const { return own | enemy; }
  constexpr Bitboard vacant() const { return ~occupied(); }
  constexpr Bitboard own_men() const { return own & ~kings; }
  constexpr Bitboard own_kings() const { return own & kings; }
  constexpr Bitboard enemy_men() const { return enemy & ~kings; }
  constexpr Bitboard enemy_kings() const { return enemy & kings; }

  // The move that takes a piece from one square to another without capturing.
  constexpr Move step(Square from, Square to) const {
    const bool on_far_rank = contains(far_rank(turn), to);
    const bool is_man = contains(~kings, from);
    return make_move(from, to, 0, on_far_rank && is_man);
  }

  // Written without branches: which kind of move comes next is hard to predict.
  constexpr Position after(const Move& move) const {
    assert(contains(own, move.from) && (move.captured & ~enemy) == 0);
    const Bitboard from = bit(move.from);
    const Bitboard was_king = kings >> move.from & 1;
    const Bitboard is_king = was_king | static_cast<Bitboard>(move.crowns);
    const auto ranks_advanced =
        static_cast<Bitboard>(rank_of(move.from ^ move.to)) & (was_king - 1);
    const bool quiet = (move.captured | ranks_advanced) == 0;
    return {enemy ^ move.captured, own ^ from ^ bit(move.to),
            (kings & ~(from | move.captured)) | is_king << move.to,
            (quiet_plies + 1) * static_cast<int>(quiet), opponent(turn)};
  }

  // The same board with the other side to move. No rule allows it; it shows what is threatened.
  constexpr Position after_pass() const { return {enemy, own, kings, quiet_plies, opponent(turn)}; }

  // The same position for the other colour: the board turned round and the sides swapped.
  constexpr Position with_colours_swapped() const {
    return {rotated(own), rotated(enemy), rotated(kings), quiet_plies, opponent(turn)};
  }

  // File a becomes file h.
  constexpr Position mirror_image() const {
    return {mirrored(own), mirrored(enemy), mirrored(kings), quiet_plies, turn};
  }

  // Sameness as the repetition rule sees it, which leaves out the no-progress count.
  constexpr bool repeats(const Position& other) const {
    return own == other.own && enemy == other.enemy && kings == other.kings && turn == other.turn;
  }

  constexpr bool operator==(const Position&) const = default;
};

}  // namespace orloj
