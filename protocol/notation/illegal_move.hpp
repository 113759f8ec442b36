// Finds the rule that an illegal move breaks.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/variants/rule_set.hpp"
#include "protocol/notation/message.hpp"

namespace orloj {

struct JumpProgress {
  Jumper jumper;
  std::size_t squares;  // that it has stood on, its start among them
};

// How far the own piece on the first square gets by jumping to each of the others in turn.
JumpProgress follow_jumps(RuleSet rules, const Position& position,
                          const std::vector<Square>& squares);

// Such as "a king can capture and must: f8xh6". The squares, two or more, must fit no legal move.
Message why_illegal(RuleSet rules, const Position& position, const std::vector<Square>& squares);

}  // namespace orloj
