// An opening book: every move of each of its positions, scored by search and then by minimax.
#pragma once

#include <vector>

#include "engine/board/position_map.hpp"
#include "engine/eval/score.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// Moves this near to the best count as equal to it.
inline constexpr Score kEqualBookMargin = 4;

// Scores are for the side that plays it.
struct BookMove {
  Move move;
  Score searched;          // by the search of this position
  Score score = searched;  // by the book's later positions, if it leads to one
  int plies = 0;           // how long the book goes on after it, by equal moves
};

// It holds no position in which a king stands or can be made, since only there do the rule sets of
// a family differ. So one book serves them all.
class Book {
 public:
  explicit Book(RuleSet rules) : rules_(rules) {}

  // Those by which it was searched.
  RuleSet rules() const { return rules_; }
  bool serves(RuleSet rules) const {
    return rules.description().family == rules_.description().family;
  }
  std::size_t size() const { return entries_.size(); }

  // All the legal moves, best first; none outside the book.
  std::vector<BookMove> moves(const Position& position) const;
  // From a move on, by the best ones.
  std::vector<Move> line(Position position, Move move, std::size_t most_plies) const;

  // A position and its mirror image are one, where the game makes no difference between them. This
  // is the one that is stored.
  Position stored_form(const Position& position) const;
  bool may_hold(const Position& position) const;
  // For a position in its stored form, in the order of RuleSet::sorted_moves(); null if it is not
  // in the book.
  const std::vector<BookMove>* entry(const Position& stored) const { return entries_.find(stored); }
  // Call back_up() before asking for moves again.
  void add(const Position& stored, std::vector<BookMove> moves) {
    entries_[stored] = std::move(moves);
  }
  // Negamax from the start.
  void back_up();

 private:
  RuleSet rules_;
  PositionMap<std::vector<BookMove>> entries_;
};

}  // namespace orloj
