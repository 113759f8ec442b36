#include "engine/variants/gothic.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace orloj {
namespace {

// Where the piece can land next. A man on the far rank has been crowned, which ends its move.
Bitboard gothic_landings(const Position& position, const Jumper& jumper) {
  const Bitboard piece = bit(jumper.square);
  const Bitboard king = contains(position.kings, jumper.start) ? piece : 0;
  return Gothic::landings(position.turn, king | (piece & ~far_rank(position.turn)), king,
                          position.enemy & ~jumper.captured, position.vacant() | bit(jumper.start));
}

Jumper landed(const Position& position, const Jumper& jumper, Square landing) {
  return {jumper.start, landing, jumper.captured | bit((jumper.square + landing) / 2),
          contains(far_rank(position.turn), landing) && !contains(position.kings, jumper.start)};
}

// The points that one king's capture has reached. Routes that meet at one go on alike, so following
// only the first lists each move once, and keeps the worst positions from exploding.
class Waypoints {
 public:
  bool is_new(const Jumper& jumper) {
    // The smallest ring has three jumps.
    if (count(jumper.captured) < 3) return true;
    const Bitboard point = jumper.captured | bit(jumper.square);
    if (std::find(few_.begin(), few_.begin() + size_, point) != few_.begin() + size_) return false;
    if (size_ == few_.size()) return many_.insert(point).second;
    few_[size_++] = point;
    return true;
  }

 private:
  std::array<Bitboard, 16> few_;
  std::size_t size_ = 0;
  std::unordered_set<Bitboard> many_;
};

// `seen` is null for a man, whose captured pieces fix its route.
void complete_capture(const Position& position, const Jumper& jumper, Waypoints* seen,
                      MoveList& moves) {
  const Bitboard landings = gothic_landings(position, jumper);
  if (landings == 0) {
    moves.push_back(make_move(jumper.start, jumper.square, jumper.captured, jumper.crowned));
  }
  for (const Square landing : Squares(landings)) {
    const Jumper next = landed(position, jumper, landing);
    if (seen == nullptr || seen->is_new(next)) complete_capture(position, next, seen, moves);
  }
}

}  // namespace

void Gothic::add_captures(const Position& position, MoveList& moves) {
  Bitboard capturers = 0;
  jumps_each_way(position.turn, position.own, position.own_kings(), position.enemy,
                 position.vacant(),
                 [&](Direction way, Bitboard squares) { capturers |= shifted(squares, -2 * way); });
  for (const Square start : Squares(capturers)) {
    if (contains(position.kings, start)) {
      Waypoints seen;
      complete_capture(position, {start, start}, &seen, moves);
    } else {
      complete_capture(position, {start, start}, nullptr, moves);
    }
  }
}

std::vector<Jumper> Gothic::jumps(const Position& position, const Jumper& jumper) {
  std::vector<Jumper> next;
  for (const Square landing : Squares(gothic_landings(position, jumper))) {
    next.push_back(landed(position, jumper, landing));
  }
  return next;
}

}  // namespace orloj
