// A position as text: the FEN of the PDN standard.
#pragma once

#include <string>
#include <string_view>

#include "engine/variants/rule_set.hpp"

namespace orloj {

inline constexpr int kMaxQuietPlies = 1'000'000;

// "W:Wa1,Kc3:Bb8,Kd8", and then ":H12" if the no-progress count is not zero.
std::string fen_text(const Position& position);

// Also reads any order and letter case, spaces, quotes, a final dot, square numbers and ranges of
// them, an F field and a whole [FEN "..."] tag. Throws BadInput, naming the square at fault.
Position parse_fen(RuleSet rules, std::string_view text);

}  // namespace orloj
