#include "engine/variants/czech.hpp"

#include <algorithm>

namespace orloj {
namespace {

// One jump of a flying king: the piece that it passes over and the squares on which it may land.
struct Flight {
  Bitboard victim = 0;
  Bitboard landings = 0;
};

// Jumped pieces stay in `occupied` until the move ends, but leave `victims`.
template <Direction kWay>
Flight flight(Square from, Bitboard victims, Bitboard occupied) {
  const Bitboard victim = sight<kWay>(from, occupied) & victims;
  if (victim == 0) return {};
  return {victim, sight<kWay>(first_square(victim), occupied) & ~occupied};
}

std::array<Flight, 4> flights(Square from, Bitboard victims, Bitboard occupied) {
  return {flight<kNorthEast>(from, victims, occupied), flight<kNorthWest>(from, victims, occupied),
          flight<kSouthEast>(from, victims, occupied), flight<kSouthWest>(from, victims, occupied)};
}

// Lists the captures of the piece on one square.
template <typename Rules>
class CzechCaptures {
 public:
  CzechCaptures(const Position& position, Square start, MoveList& moves)
      : position_(position),
        occupied_(position.occupied() ^ bit(start)),
        start_(start),
        moves_(moves) {}

  // A man's captured pieces fix its route, so its captures need no check for duplicates.
  void man_jumps_from(Square square, Bitboard captured) {
    const Bitboard landings = Rules::man_jumps(bit(square), position_);
    for (const Square landing : Squares(landings)) {
      man_jumps_from(landing, captured | bit((square + landing) / 2));
    }
    if (landings != 0) return;
    const bool crowns = contains(far_rank(position_.turn), square);
    if (Rules::kDescription.crowned_man_goes_on && crowns && king_jumps_from(square, captured)) {
      return;
    }
    moves_.push_back(make_move(start_, square, captured, crowns));
  }

  // Returns whether there was a jump to make.
  bool king_jumps_from(Square square, Bitboard captured) {
    bool jumped = false;
    for (const Flight& jump : flights(square, position_.enemy & ~captured, occupied_)) {
      if (jump.landings == 0) continue;
      land(jump.landings, captured | jump.victim);
      jumped = true;
    }
    return jumped;
  }

 private:
  void land(Bitboard landings, Bitboard captured) {
    Bitboard ends = landings;
    if (can_fly_and_jump(landings, position_.enemy & ~captured, ~occupied_)) {
      for (const Square landing : Squares(landings)) {
        if (king_jumps_from(landing, captured)) ends ^= bit(landing);
      }
      if (Rules::kDescription.must_land_to_go_on) return;
    }
    for (const Square end : Squares(ends)) {
      const Move move = make_move(start_, end, captured, !contains(position_.kings, start_));
      const bool may_repeat = count(captured) > 1;
      if (!may_repeat || std::find(moves_.begin(), moves_.end(), move) == moves_.end()) {
        moves_.push_back(move);
      }
    }
  }

  const Position& position_;
  Bitboard occupied_;  // without the moving piece: it may pass over its start, or end there
  Square start_;
  MoveList& moves_;
};

}  // namespace

template <typename Rules>
void CzechGenerator<Rules>::add_unusual_captures(Position position, MoveList& moves) {
  if (king_can_capture(position)) {
    for (const Square king : Squares(position.own_kings())) {
      CzechCaptures<Rules>(position, king, moves).king_jumps_from(king, 0);
    }
    return;
  }
  for_each_first_jump(position, [&](Square start, Square victim, Square landing) {
    CzechCaptures<Rules>(position, start, moves).man_jumps_from(landing, bit(victim));
  });
}

template <typename Rules>
std::size_t CzechGenerator<Rules>::count_unusual_moves(Position position) {
  if (can_capture(position)) return count_captures<Rules>(position);
  const Direction ahead = forward(position.turn);
  std::size_t steps = count(west_steps(position.own_men(), ahead, position.vacant())) +
                      count(east_steps(position.own_men(), ahead, position.vacant()));
  for (const Square king : Squares(position.own_kings())) {
    steps += count(step_targets(position, king));
  }
  return steps;
}

template <typename Rules>
std::vector<Jumper> CzechGenerator<Rules>::jumps(const Position& position, const Jumper& jumper) {
  std::vector<Jumper> next;
  if (jumper.crowned && !Rules::kDescription.crowned_man_goes_on) return next;
  if (!jumper.crowned && !contains(position.kings, jumper.start)) {
    for (const Square landing : Squares(man_jumps(bit(jumper.square), position))) {
      next.push_back({jumper.start, landing, jumper.captured | bit((jumper.square + landing) / 2),
                      contains(far_rank(position.turn), landing)});
    }
    return next;
  }
  const Bitboard occupied = position.occupied() ^ bit(jumper.start);
  for (const Flight& jump : flights(jumper.square, position.enemy & ~jumper.captured, occupied)) {
    const Bitboard captured = jumper.captured | jump.victim;
    const auto goes_on = [&](Bitboard landings) {
      return can_fly_and_jump(landings, position.enemy & ~captured, ~occupied);
    };
    const bool must_go_on = Rules::kDescription.must_land_to_go_on && goes_on(jump.landings);
    for (const Square landing : Squares(jump.landings)) {
      if (!must_go_on || goes_on(bit(landing))) {
        next.push_back({jumper.start, landing, captured, jumper.crowned});
      }
    }
  }
  return next;
}

template struct CzechGenerator<Czech>;
template struct CzechGenerator<CzechFederation>;

}  // namespace orloj
