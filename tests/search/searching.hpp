// Short ways for the search's tests to set up a game and its limits.
#pragma once

#include <string_view>

#include "engine/engine.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"

namespace orloj {

inline Game game_from(std::string_view variant, std::string_view fen, std::string_view moves = {}) {
  const RuleSet rules = RuleSet::named(variant).value();
  Game game(rules, parse_fen(rules, fen));
  play_moves(game, moves);
  return game;
}

inline Limits to_depth(Depth depth) {
  Limits limits;
  limits.depth = depth;
  return limits;
}

inline Limits to_nodes(std::int64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  return limits;
}

}  // namespace orloj
