// What was played in a position, by whatever order of moves it came about, and with what results.
#pragma once

#include "engine/book/book.hpp"
#include "protocol/study/collection.hpp"

namespace orloj {

struct ResultCounts {
  std::size_t games = 0;  // those without a result too
  std::size_t white_wins = 0;
  std::size_t draws = 0;
  std::size_t black_wins = 0;

  void add(Result result);
};

struct ExploredMove {
  Move move;
  ResultCounts played = {};
  std::size_t transposed = 0;  // games that came to its position from another
  std::optional<Score> book = {};
};

// Where a game first stood in the position.
struct GameVisit {
  const CollectedGame* game;
  std::size_t ply;
};

struct MoveOrder {
  GameVisit example;
  std::size_t games;
};

struct Exploration {
  ResultCounts counts;
  // Those that were played, that transpose or that the book has: the commonest first.
  std::vector<ExploredMove> moves;
  std::vector<MoveOrder> orders;  // likewise
  std::vector<GameVisit> visits;
};

// The book may be null.
Exploration explore(const GameSelection& games, RuleSet rules, const Position& position,
                    const Book* book);

}  // namespace orloj
