// Writes moves and lines of play, for programs and for people.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/variants/routes.hpp"
#include "protocol/notation/message.hpp"

namespace orloj {

enum class MoveStyle {
  kWire,    // c3d4, a1e5g3
  kPeople,  // c3-d4, a1xe5xg3
};

std::string move_text(const RoutedMove& routed, MoveStyle style);
// A legal move, by its first route.
std::string move_text(RuleSet rules, const Position& position, const Move& move, MoveStyle style);
// The same in the position that a game has reached.
std::string move_text(const Game& game, const Move& move, MoveStyle style = MoveStyle::kPeople);
std::vector<std::string> move_texts(const std::vector<RoutedMove>& moves, MoveStyle style);
// Moves that are legal in turn.
std::vector<std::string> move_texts(RuleSet rules, Position position,
                                    const std::vector<Move>& moves, MoveStyle style);

// "12." for White's move and "12..." for Black's. Ply 0 is White's move 1.
std::string move_number_text(std::size_t ply);
// For people: "1. c3-d4 f6-g5 2. b2-c3", or "1... f6-g5 2. b2-c3" if Black is to move.
std::string numbered_line(RuleSet rules, const Position& position, const std::vector<Move>& moves,
                          std::size_t first_number = 1);

// For a message: "c3xe5 or c3xa5". Those past `most_named` are only counted.
Message::Argument move_choices(const std::vector<RoutedMove>& moves, std::size_t most_named = 12);

}  // namespace orloj
