// What one person plays with one colour, and where that leaves sound play.
#pragma once

#include <atomic>

#include "engine/engine.hpp"
#include "protocol/study/explorer.hpp"

namespace orloj {

struct RepertoireLine {
  std::vector<Move> moves;  // from the position asked about
  std::size_t shared;       // how many of them the line before it has too
  ResultCounts counts;
};

// A move of the opening that is an inaccuracy or worse, in games that were sound until then.
struct Departure {
  GameVisit example;  // just before it
  Position position;
  Move played;
  Move better;
  Score cost;
  bool is_by_book;  // or else by a short search
  ResultCounts counts;
};

struct Repertoire {
  ResultCounts counts;
  std::vector<RepertoireLine> lines;  // depth first, the commonest moves first
  std::vector<Departure> departures;  // the commonest first
};

// Of those of the games that pass through the position. It takes up to a few seconds.
Repertoire repertoire_of(const GameSelection& games, Colour side, RuleSet rules,
                         const Position& position, Engine& engine, const std::atomic<bool>* cancel);

}  // namespace orloj
