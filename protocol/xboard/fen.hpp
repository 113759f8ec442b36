// A board in XBoard's FEN, with a letter for each piece (M a man, D a king) or each coloured mark.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/variants/rule_set.hpp"

namespace orloj::xboard {

// Zero where a square has no letter.
using SquareLetters = std::array<char, kSquareCount>;

// "8/8/8/8/8/2C5/8/8"
std::string ranks_text(const SquareLetters& board);

// "1m6/8/8/8/8/2D5/8/8 w - - 0 1"
std::string position_text(const Position& position);
// Leaves out the move counters: XBoard does not know that a man's advance is progress. Throws
// BadInput.
Position parse_position(RuleSet rules, std::string_view text);

}  // namespace orloj::xboard
