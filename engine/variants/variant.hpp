// What a rule set must provide, and the move generation that follows from it.
#pragma once

#include <concepts>
#include <cstddef>
#include <vector>

#include "engine/board/move_list.hpp"
#include "engine/board/position.hpp"
#include "engine/variants/description.hpp"

namespace orloj {

// A piece part of the way through a capture. Only routes need it; the search never does.
struct Jumper {
  Square start;
  Square square;
  Bitboard captured = 0;
  bool crowned = false;  // during this capture
};

// The steps that leave one of `from`, or end on one of `to`.
struct StepSet {
  Bitboard from = kAllSquares;
  Bitboard to = 0;

  constexpr bool has(Square start, Square end) const {
    return ((from >> start | to >> end) & 1) != 0;
  }
  constexpr bool is_empty() const { return (from | to) == 0; }
};

template <typename V>
concept Variant = requires(const Position& position, MoveList& moves, Square from, Jumper jumper) {
  { V::kDescription } -> std::convertible_to<Description>;
  { V::can_capture(position) } -> std::same_as<bool>;
  // Adds each legal capture once, however many routes it has.
  V::add_captures(position, moves);
  // Steps, whether or not a capture forbids them: all as (from, to), and those of one own piece.
  V::for_each_step(position, [](Square, Square) {});
  { V::step_targets(position, from) } -> std::same_as<Bitboard>;
  { V::can_step(position) } -> std::same_as<bool>;
  // At least those that crown or offer a capture. The fewer others, the faster the search.
  { V::tactical_steps(position) } -> std::same_as<StepSet>;
  // The number of legal moves, found without listing them where that is faster.
  { V::count_moves(position) } -> std::same_as<std::size_t>;
  // Each jump that may come next; none when the capture is complete. King priority is not applied.
  { V::jumps(position, jumper) } -> std::same_as<std::vector<Jumper>>;
};

template <typename V>
std::size_t count_captures(const Position& position) {
  MoveList captures;
  V::add_captures(position, captures);
  return captures.size();
}

template <Variant V>
bool has_move(const Position& position) {
  return V::can_step(position) || V::can_capture(position);
}

// Calls `visit(move)` for each legal move. Capturing is compulsory in every rule set.
template <Variant V, typename Visit>
void for_each_move(const Position& position, Visit&& visit) {
  if (V::can_capture(position)) {
    MoveList captures;
    V::add_captures(position, captures);
    for (const Move& capture : captures) visit(capture);
  } else {
    V::for_each_step(position, [&](Square from, Square to) { visit(position.step(from, to)); });
  }
}

}  // namespace orloj
