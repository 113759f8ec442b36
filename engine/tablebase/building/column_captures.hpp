// The captures of one placement against a whole ColumnSet. It follows each route once, carrying
// along the columns in which the route is open, and so is several times faster than a generator.
#pragma once

#include <algorithm>
#include <array>

#include "engine/tablebase/building/column_set.hpp"
#include "engine/tablebase/building/successors.hpp"
#include "engine/tablebase/index/ways.hpp"

namespace orloj {

using ColumnValues = std::array<Value, kColumns>;

template <Variant V>
class ColumnCaptures {
 public:
  ColumnCaptures(const Successors& successors, const Placement& own, const ColumnSet& enemy)
      : successors_(successors), own_(own), enemy_(enemy), used_(own.is_used() ? enemy.used() : 0) {
    least_.fill(kNoValue);
    for (const Square square : Squares(own.pieces())) used_ &= ~enemy.with_piece(square);
    if (used_ == 0) return;
    for (const Square king : Squares(own.kings)) capture_with<true>(king, used_);
    const Columns for_men = kRules.king_priority ? used_ & ~pending_ : used_;
    for (const Square man : Squares(own.men)) capture_with<false>(man, for_men);
  }

  // Those in which no two pieces share a square, and those of them that have a capture.
  Columns used() const { return used_; }
  Columns pending() const { return pending_; }
  // The least of the values that a column's captures leave to the enemy.
  const ColumnValues& least() const { return least_; }

 private:
  static constexpr const Description& kRules = V::kDescription;

  template <bool kIsKing>
  void capture_with(Square start, Columns columns) {
    others_ = {own_.men & ~bit(start), own_.kings & ~bit(start)};
    pending_ |= jump_from<kIsKing>(start, columns & ~won_, {});
  }

  // Returns the columns in which there is a jump. The pieces `taken` stay in the way.
  template <bool kIsKing>
  Columns jump_from(Square from, Columns columns, Placement taken) {
    Columns jumped = 0;
    const Bitboard walls = others_.pieces() | taken.pieces();
    for (const Way& way : ways_of(kRules, kIsKing)) {
      Columns open = columns & enemy_.with_jump(from, way);
      for (Square square = from; open != 0 && contains(way.room, square);) {
        square += way.direction;
        if (contains(walls | ~way.room, square)) break;
        const Square behind = square + way.direction;
        const Columns hit = open & enemy_.with_piece(square) & ~enemy_.with_piece(behind);
        if (hit != 0 && !contains(walls, behind)) {
          jumped |= hit;
          const Columns kings = hit & enemy_.with_king(square);
          if (kings != 0) land<kIsKing>(behind, way, kings, {taken.men, taken.kings | bit(square)});
          if (kings != hit) {
            land<kIsKing>(behind, way, hit ^ kings, {taken.men | bit(square), taken.kings});
          }
        }
        open = kIsKing && kRules.flying_kings ? open & ~enemy_.with_piece(square) : 0;
      }
    }
    return jumped;
  }

  template <bool kIsKing>
  void land(Square square, const Way& way, Columns columns, Placement taken) {
    if (count(taken.pieces()) == enemy_.side().men() + enemy_.side().kings()) {
      for (const int column : Squares(columns)) least_[column] = lost_in(0);
      won_ |= columns;
    } else if constexpr (kIsKing) {
      land_king(square, way, columns & ~won_, taken);
    } else if (!contains(far_rank(Colour::kWhite), square)) {
      const Columns ends = columns & ~jump_from<false>(square, columns, taken);
      end_with({others_.men | bit(square), others_.kings}, ends, taken);
    } else {
      if (kRules.crowned_man_goes_on) columns &= ~jump_from<true>(square, columns, taken);
      end_with({others_.men, others_.kings | bit(square)}, columns, taken);
    }
  }

  // The way back is barred by the piece just taken.
  bool may_go_on(Square square, const Way& came, Columns columns) const {
    Columns jumps = 0;
    for (const Way& way : ways_of(kRules, true)) {
      jumps |= way.direction == -came.direction ? 0 : enemy_.with_jump(square, way);
    }
    return (jumps & columns) != 0;
  }

  void land_king(Square first, const Way& way, Columns open, Placement taken) {
    std::array<Columns, 7> ends;
    int landings = 0;
    Columns can_go_on = 0;
    for (Square square = first; open != 0;) {
      const Columns goes_on =
          may_go_on(square, way, open) ? jump_from<true>(square, open, taken) : 0;
      can_go_on |= goes_on;
      ends[landings++] = open & ~goes_on;
      if (!kRules.flying_kings || !contains(way.room, square)) break;
      square += way.direction;
      open = contains(others_.pieces(), square) ? 0 : open & ~enemy_.with_piece(square);
    }
    const Columns may_end = kRules.must_land_to_go_on ? ~can_go_on : ~Columns{0};
    for (int landing = 0; landing < landings; ++landing) {
      end_with({others_.men, others_.kings | bit(first + landing * way.direction)},
               ends[landing] & may_end, taken);
    }
  }

  void end_with(const Placement& own, Columns columns, const Placement& taken) {
    columns &= ~won_;
    if (columns == 0) return;
    const SideIndex& own_side = successors_.side(count(own.men), count(own.kings));
    const SideIndex& left = successors_.side(enemy_.side().men() - count(taken.men),
                                             enemy_.side().kings() - count(taken.kings));
    const Place place = own_side.place_of(own);
    int stage = enemy_.stage();
    for (const Square man : Squares(taken.men)) stage -= rank_of(man);
    const Section section{&left, &own_side, stage, place.stage};
    const Value* row = &successors_.of(section)[section.offset(0, place.number)];
    if (count(taken.pieces()) == 1) {
      const Square victim = first_square(taken.pieces());
      return offer(columns, [&](int column) { return row[enemy_.number_without(column, victim)]; });
    }
    const Bitboard kept = ~rotated(taken.pieces());
    offer(columns, [&](int column) {
      const Placement& before = enemy_.placement(column);
      return row[left.place_of({before.men & kept, before.kings & kept}).number];
    });
  }

  template <typename ValueOf>
  void offer(Columns columns, const ValueOf& value_of) {
    Columns won = 0;
    for (const int column : Squares(columns)) {
      const Value value = value_of(column);
      least_[column] = std::min(least_[column], value);
      won |= Columns{value == lost_in(0)} << column;
    }
    won_ |= won;
  }

  const Successors& successors_;
  Placement own_;
  const ColumnSet& enemy_;
  Placement others_;  // without the piece that is capturing
  Columns used_;
  Columns pending_ = 0;
  Columns won_ = 0;  // no capture can be better than one already found
  ColumnValues least_;
};

}  // namespace orloj
