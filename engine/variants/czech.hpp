// Czech Draughts in its two rule sets: men that go forward only, and flying kings.
#pragma once

#include "engine/variants/diagonals.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

inline constexpr Bitboard kCzechStart =
    kDarkSquares & (rank_squares(0) | rank_squares(1) | rank_squares(2));

// The generator of both rule sets. `Rules` supplies the two points on which they differ.
template <typename Rules>
struct CzechGenerator {
  // Where `men` land by jumping one of `victims`. A piece on an edge cannot be jumped diagonally.
  static constexpr Bitboard man_jumps(Bitboard men, Direction way, Bitboard victims,
                                      Bitboard vacant) {
    return shifted(shifted(men, way) & victims & kInnerSquares, way) & vacant;
  }

  static constexpr Bitboard man_jumps(Bitboard men, const Position& position) {
    const Direction ahead = forward(position.turn);
    return man_jumps(men, ahead + kWest, position.enemy, position.vacant()) |
           man_jumps(men, ahead + kEast, position.enemy, position.vacant());
  }

  static constexpr Bitboard west_steps(Bitboard pieces, Direction ahead, Bitboard vacant) {
    return shifted(pieces & ~file_squares(0), ahead + kWest) & vacant;
  }

  static constexpr Bitboard east_steps(Bitboard pieces, Direction ahead, Bitboard vacant) {
    return shifted(pieces & ~file_squares(7), ahead + kEast) & vacant;
  }

  static constexpr Bitboard man_steps(Bitboard men, Direction ahead, Bitboard vacant) {
    return west_steps(men, ahead, vacant) | east_steps(men, ahead, vacant);
  }

  static constexpr bool king_can_capture(const Position& position) {
    return position.own_kings() != 0 &&
           can_fly_and_jump(position.own_kings(), position.enemy, position.vacant());
  }

  static constexpr bool can_capture(const Position& position) {
    return man_jumps(position.own_men(), position) != 0 || king_can_capture(position);
  }

  static constexpr bool can_step(const Position& position) {
    const Bitboard vacant = position.vacant();
    if (man_steps(position.own_men(), forward(position.turn), vacant) != 0) return true;
    return (man_steps(position.own_kings() & ~rank_squares(7), kNorth, vacant) |
            man_steps(position.own_kings() & ~rank_squares(0), kSouth, vacant)) != 0;
  }

  static constexpr Bitboard step_targets(const Position& position, Square from) {
    return contains(position.kings, from)
               ? sight_all_ways(from, position.occupied()) & position.vacant()
               : man_steps(bit(from), forward(position.turn), position.vacant());
  }

  template <typename Visit>
  static void for_each_step(const Position& position, Visit&& visit) {
    const Direction ahead = forward(position.turn);
    const Bitboard vacant = position.vacant();
    // The two kinds of step share one loop, which saves a mispredicted exit. The western ones are
    // listed one file short of their target, on light squares, which nothing else uses.
    const Bitboard west = west_steps(position.own_men(), ahead, vacant) << 1;
    for (const Square mark : Squares(west | east_steps(position.own_men(), ahead, vacant))) {
      const int is_west = static_cast<int>(contains(west, mark));
      visit(mark - ahead - 1 + is_west, mark - is_west);
    }
    for (const Square from : Squares(position.own_kings())) {
      for (const Square to : Squares(sight_all_ways(from, ~vacant) & vacant)) visit(from, to);
    }
  }

  // There are too few steps for a closer bound to pay.
  static constexpr StepSet tactical_steps(const Position&) { return {}; }

  // Calls `visit(start, victim, landing)` for each jump that a man can begin with. As with steps,
  // western jumps are marked on the light square beside their landing.
  template <typename Visit>
  static void for_each_first_jump(const Position& position, Visit&& visit) {
    const Direction ahead = forward(position.turn);
    const Bitboard men = position.own_men();
    const Bitboard west = man_jumps(men, ahead + kWest, position.enemy, position.vacant());
    const Bitboard east = man_jumps(men, ahead + kEast, position.enemy, position.vacant());
    for (const Square mark : Squares(west << 1 | east)) {
      const int is_west = static_cast<int>(!contains(kDarkSquares, mark));
      const Direction way = ahead + kEast - 2 * is_west;
      const Square landing = mark - is_west;
      visit(landing - 2 * way, landing - way, landing);
    }
  }

  // The usual capture is a single jump by a man that stays a man.
  static void add_captures(const Position& position, MoveList& moves) {
    const Bitboard landings = man_jumps(position.own_men(), position);
    if ((man_jumps(landings, position) | (landings & far_rank(position.turn))) != 0 ||
        king_can_capture(position)) [[unlikely]] {
      return add_unusual_captures(position, moves);
    }
    for_each_first_jump(position, [&](Square start, Square victim, Square landing) {
      moves.push_back(make_move(start, landing, bit(victim), false));
    });
  }

  // Unless a man's capture forks on the way, there is one for each first jump. Those and steps are
  // counted without a branch on which of the two is due.
  static std::size_t count_moves(const Position& position) {
    const Direction ahead = forward(position.turn);
    const Direction west = ahead + kWest;
    const Direction east = ahead + kEast;
    const Bitboard men = position.own;
    const Bitboard vacant = position.vacant();
    // The squares from which a man could jump each way.
    const Bitboard westward = man_jumps(vacant, -west, position.enemy, kAllSquares);
    const Bitboard eastward = man_jumps(vacant, -east, position.enemy, kAllSquares);
    const auto landings = [&](Bitboard jumpers) {
      return shifted(jumpers & westward, 2 * west) | shifted(jumpers & eastward, 2 * east);
    };
    // After a third jump the board has no room for another.
    const Bitboard on_the_way = landings(men | landings(men));
    Bitboard unusual = position.own_kings() | (on_the_way & westward & eastward);
    if (Rules::kDescription.crowned_man_goes_on) {
      unusual |= landings(men | on_the_way) & far_rank(position.turn);
    }
    if (unusual != 0) [[unlikely]] {
      return count_unusual_moves(position);
    }
    const Bitboard steps = west_steps(men, ahead, vacant) << 1 | east_steps(men, ahead, vacant);
    const Bitboard captures = (men & westward) >> 1 | (men & eastward);
    return count(captures | (steps & -static_cast<Bitboard>(captures == 0)));
  }

  // Never inlined: flattening their recursion into a caller takes the compiler many minutes.
  [[gnu::noinline]] static std::size_t count_unusual_moves(Position position);
  [[gnu::noinline]] static void add_unusual_captures(Position position, MoveList& moves);
  static std::vector<Jumper> jumps(const Position& position, const Jumper& jumper);
};

// As Wikipedia's description words it, read literally.
struct Czech : CzechGenerator<Czech> {
  static constexpr Description kDescription{.name = "czech",
                                            .title = "Czech Draughts",
                                            .family = "czech",
                                            .squares = kDarkSquares,
                                            .white_start = kCzechStart,
                                            .flying_kings = true,
                                            .king_priority = true,
                                            .crowned_man_goes_on = true};
};

// As it is played over the board.
struct CzechFederation : CzechGenerator<CzechFederation> {
  static constexpr Description kDescription{.name = "czech-federation",
                                            .title = "Czech Draughts, federation rules",
                                            .family = "czech",
                                            .squares = kDarkSquares,
                                            .white_start = kCzechStart,
                                            .flying_kings = true,
                                            .king_priority = true,
                                            .must_land_to_go_on = true,
                                            .pdn_game_type = 29,
                                            .own_draws = {.no_progress = 30, .few_pieces = 10}};
};

}  // namespace orloj
