// Recognises the small forms of PDN within one line of text.
#pragma once

#include <optional>
#include <string_view>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

constexpr bool is_letter(char letter) {
  return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
}

// Each take_ function removes its form from the front of `text`, or leaves the text as it was.

// [Name "value"], also with a word processor's quotes, unescaped ones inside, or no last bracket.
std::optional<PdnTag> take_tag(std::string_view& text);
// Returns '-', 'x' or ':' for any sign that people put between squares, and 0 for none.
char take_square_separator(std::string_view& text);
// A letter and its digits, or digits alone, whether or not the board has such a square.
std::string_view take_square_name(std::string_view& text);
// An evaluation sign such as +- as its NAG; 0 for none.
int take_evaluation_sign(std::string_view& text);

// Whether the line is prose, such as a title, and no part of a game.
bool is_heading(std::string_view line);
// Whether the line is drawn between games, as ----- or ===== is.
bool is_separator_line(std::string_view line);
// Whether the word was meant as a move, in whatever notation: cd4, c3/d4, Dc3-d4.
bool names_a_square(std::string_view word);
bool holds_moves_and_no_words(std::string_view text);
// Whether the word is a move in chess notation, such as Nf3, exd5 or O-O.
bool is_chess_move(std::string_view word);

}  // namespace orloj
