// Gothic Checkers: all 64 squares, men that go five ways and short kings that go eight.
#pragma once

#include "engine/variants/variant.hpp"

namespace orloj {

struct Gothic {
  static constexpr Description kDescription{.name = "gothic",
                                            .title = "Gothic Checkers",
                                            .family = "gothic",
                                            .squares = kAllSquares,
                                            .white_start = rank_squares(0) | rank_squares(1),
                                            .orthogonal_moves = true};

  // Calls `visit(way, landings)` for the three ways toward `ahead`. A piece cannot be jumped across
  // the edge on which it stands, and leaving it out also prevents wrapping.
  template <typename Visit>
  static constexpr void jumps_toward(Direction ahead, Bitboard pieces, Bitboard victims,
                                     Bitboard vacant, Visit&& visit) {
    jumps_along(ahead + kWest, pieces, victims & kInnerSquares, vacant, visit);
    jumps_along(ahead, pieces, victims & kInnerRanks, vacant, visit);
    jumps_along(ahead + kEast, pieces, victims & kInnerSquares, vacant, visit);
  }

  template <typename Visit>
  static constexpr void jumps_along(Direction way, Bitboard pieces, Bitboard victims,
                                    Bitboard vacant, Visit&& visit) {
    visit(way, shifted(shifted(pieces, way) & victims, way) & vacant);
  }

  // The same for every way: `pieces` jump forward and sideways, and `kings` backward too.
  template <typename Visit>
  static constexpr void jumps_each_way(Colour side, Bitboard pieces, Bitboard kings,
                                       Bitboard victims, Bitboard vacant, Visit&& visit) {
    jumps_toward(forward(side), pieces, victims, vacant, visit);
    jumps_along(kWest, pieces, victims & kInnerFiles, vacant, visit);
    jumps_along(kEast, pieces, victims & kInnerFiles, vacant, visit);
    if (kings != 0) jumps_toward(-forward(side), kings, victims, vacant, visit);
  }

  static constexpr Bitboard landings(Colour side, Bitboard pieces, Bitboard kings, Bitboard victims,
                                     Bitboard vacant) {
    Bitboard all = 0;
    jumps_each_way(side, pieces, kings, victims, vacant,
                   [&](Direction, Bitboard squares) { all |= squares; });
    return all;
  }

  template <typename Visit>
  static constexpr void steps_toward(Direction ahead, Bitboard pieces, Bitboard vacant,
                                     Visit&& visit) {
    visit(ahead + kWest, shifted(pieces & ~file_squares(0), ahead + kWest) & vacant);
    visit(ahead, shifted(pieces, ahead) & vacant);
    visit(ahead + kEast, shifted(pieces & ~file_squares(7), ahead + kEast) & vacant);
  }

  // Calls `visit(way, targets)` for each way in which some of `pieces` might step.
  template <typename Visit>
  static constexpr void steps_each_way(const Position& position, Bitboard pieces, Visit&& visit) {
    const Colour side = position.turn;
    const Bitboard vacant = position.vacant();
    steps_toward(forward(side), pieces & ~far_rank(side), vacant, visit);
    visit(kWest, (pieces & ~file_squares(0)) >> 1 & vacant);
    visit(kEast, (pieces & ~file_squares(7)) << 1 & vacant);
    const Bitboard retreating = pieces & position.kings & ~far_rank(opponent(side));
    if (retreating != 0) steps_toward(-forward(side), retreating, vacant, visit);
  }

  static constexpr Bitboard targets_of(const Position& position, Bitboard pieces) {
    Bitboard all = 0;
    steps_each_way(position, pieces, [&](Direction, Bitboard targets) { all |= targets; });
    return all;
  }

  static constexpr bool can_capture(const Position& position) {
    return landings(position.turn, position.own, position.own_kings(), position.enemy,
                    position.vacant()) != 0;
  }

  static constexpr bool can_step(const Position& position) {
    return targets_of(position, position.own) != 0;
  }

  static constexpr Bitboard step_targets(const Position& position, Square from) {
    return targets_of(position, bit(from));
  }

  template <typename Visit>
  static void for_each_step(const Position& position, Visit&& visit) {
    steps_each_way(position, position.own, [&](Direction way, Bitboard targets) {
      for (const Square to : Squares(targets)) visit(to - way, to);
    });
  }

  static constexpr StepSet tactical_steps(const Position& position) {
    const Colour enemy = opponent(position.turn);
    // Where the enemy could land if our pieces made room, and where it could jump one that came.
    const Bitboard room = ~position.enemy;
    const Bitboard behind =
        landings(enemy, position.enemy, position.enemy_kings(), position.own, room);
    if ((behind & position.vacant()) != 0) return {};
    Bitboard exposed = far_rank(position.turn);
    jumps_each_way(enemy, position.enemy, position.enemy_kings(), position.vacant(), room,
                   [&](Direction way, Bitboard squares) { exposed |= shifted(squares, -way); });
    return {behind, exposed & targets_of(position, position.own)};
  }

  static std::size_t count_moves(const Position& position) {
    if (can_capture(position)) return count_captures<Gothic>(position);
    std::size_t steps = 0;
    steps_each_way(position, position.own,
                   [&](Direction, Bitboard targets) { steps += count(targets); });
    return steps;
  }

  // Never inlined: flattening its recursion into a caller takes the compiler many minutes.
  [[gnu::noinline]] static void add_captures(const Position& position, MoveList& moves);
  static std::vector<Jumper> jumps(const Position& position, const Jumper& jumper);
};

}  // namespace orloj
