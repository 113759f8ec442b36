// The names of squares, sides and rule sets.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/rule_set.hpp"
#include "protocol/notation/message.hpp"

namespace orloj {

// "c3"
std::string square_text(Square square);
// From a1, b1 ... to h8.
std::vector<std::string> square_texts(Bitboard squares);

// Removes a square from the front of `text`: a letter of either case and a digit or, where only the
// dark squares are used, a number from 1 (b8) to 32 (g1). Nothing if the text starts with neither.
// Throws BadInput for a square that is off the board, or that the rule set does not use.
std::optional<Square> take_square(RuleSet rules, std::string_view& text);

// "White" or "Black"
std::string_view side_name(Colour side);
Message side_message(Colour side);

// "Gothic Checkers (gothic)"
std::string rules_heading(RuleSet rules);
std::vector<std::string> rule_set_names();
// In any letter case. Throws BadInput, which lists the names.
RuleSet parse_rule_set(std::string_view name);

}  // namespace orloj
