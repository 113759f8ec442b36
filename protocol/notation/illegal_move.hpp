// Finds where a move leaves the rules, and says so in a player's words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

struct Progress {
  Jumper jumper;
  std::size_t squares;  // that it has stood on, its start among them
};

// How far the own piece on the first square gets by jumping to each of the others in turn.
Progress follow_jumps(RuleSet rules, const Position& position, const std::vector<Square>& squares);

// Such as "a king can capture and must: f8xh6". The squares, two or more, must fit no legal move.
std::string why_illegal(RuleSet rules, const Position& position,
                        const std::vector<Square>& squares);

}  // namespace orloj
