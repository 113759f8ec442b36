// One position in the middle of being searched.
#pragma once

#include "engine/search/transposition_table.hpp"

namespace orloj {

// What a node is expected to be: on the principal variation, cut off early, or searched in full.
enum class Kind { kPrincipal, kCut, kAll };

// The kind of a node's first child.
constexpr Kind kind_below(Kind kind) {
  if (kind == Kind::kPrincipal) return kind;
  return kind == Kind::kCut ? Kind::kAll : Kind::kCut;
}

struct Node {
  const Position& position;
  Score alpha;
  Score beta;
  Depth depth;
  int ply;
  Kind kind;
  Key table_key = 0;
  TableEntry entry{};
  Score estimate = 0;           // the static score; not set where a capture is due
  MoveCode excluded = kNoMove;  // to learn whether the other moves come close to it

  Score best = -kInfinite;
  MoveCode best_move = kNoMove;  // set only by a score above alpha
  int searched = 0;

  bool is_principal() const { return kind == Kind::kPrincipal; }

  Bound bound() const {
    if (best >= beta) return Bound::kLower;
    return best_move == kNoMove ? Bound::kUpper : Bound::kExact;
  }

  // The same position, to be asked only whether it reaches `score` at a lesser depth.
  Node asking(Score score, Depth lesser_depth) const {
    return {position,  score - 1, score,   lesser_depth, ply, is_principal() ? Kind::kAll : kind,
            table_key, entry,     estimate};
  }
};

}  // namespace orloj
