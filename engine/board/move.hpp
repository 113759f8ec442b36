// One move: a step, or a whole capture by one piece.
#pragma once

#include <cstdint>

#include "engine/board/bitboard.hpp"

namespace orloj {

// Routes with the same start, end and captured pieces are one move, so a move holds no route.
// It has no member initialisers, which keeps an empty move list free to make.
struct Move {
  Bitboard captured;
  std::uint8_t from;
  std::uint8_t to;  // equals `from` when a king's capture closes a ring
  bool crowns;      // not implied by `to`: a man may be crowned in mid-capture and go on

  constexpr bool is_capture() const { return captured != 0; }
  constexpr bool operator==(const Move&) const = default;
};

constexpr Move make_move(Square from, Square to, Bitboard captured, bool crowns) {
  return {captured, static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), crowns};
}

}  // namespace orloj
