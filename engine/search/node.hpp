// One position in the middle of being searched.
#pragma once

#include "engine/search/transposition_table.hpp"

namespace orloj {

// What a node is expected to be: a PV node, a cut node (fails high) or an all node (fails low).
enum class NodeType { kPv, kCut, kAll };

constexpr NodeType first_child_type(NodeType type) {
  if (type == NodeType::kPv) return type;
  return type == NodeType::kCut ? NodeType::kAll : NodeType::kCut;
}

struct Node {
  const Position& position;
  Score alpha;
  Score beta;
  Depth depth;
  int ply;
  NodeType type;
  Key tt_key = 0;
  TtEntry tt_entry{};
  Score static_eval = 0;        // not set where a capture is due
  MoveCode excluded = kNoMove;  // in the search for a singular extension

  Score best = -kInfinite;
  MoveCode best_move = kNoMove;  // set only by a score above alpha
  int move_count = 0;

  bool is_pv() const { return type == NodeType::kPv; }

  Bound bound() const {
    if (best >= beta) return Bound::kLower;
    return best_move == kNoMove ? Bound::kUpper : Bound::kExact;
  }

  // The same position, to be asked only whether it reaches `score` at a lesser depth.
  Node with_null_window(Score score, Depth lesser_depth) const {
    return {position, score - 1, score,      lesser_depth, ply, is_pv() ? NodeType::kAll : type,
            tt_key,   tt_entry,  static_eval};
  }
};

}  // namespace orloj
