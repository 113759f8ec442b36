// Recognises the small forms of PDN within one line of text.
#pragma once

#include <optional>
#include <string_view>

#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

// Each take_ function removes its form from the front of `text`, or leaves the text as it was.

inline std::string_view take_run(std::string_view& text, std::string_view letters) {
  return take_front(text, text.find_first_not_of(letters));
}
// [Name "value"], also with a word processor's quotes, unescaped ones inside, or no last bracket.
std::optional<PdnTag> take_tag(std::string_view& text);
// A letter and its digits, or digits alone, whether or not the board has such a square.
std::string_view take_square_name(std::string_view& text);
// An evaluation sign such as +- as its NAG; 0 for none.
int take_evaluation_sign(std::string_view& text);

// One of the federation's signs that has no NAG: + for a win, +1 or -2 for the men won or lost, and
// a.l. for a free choice of captures.
std::string_view take_federation_sign(std::string_view& text);
// Dots and ellipses, with any spaces between them. Returns how many dots they come to.
std::size_t take_dots(std::string_view& text);

// Whether two lettered squares come first, or a file and a square.
bool starts_with_lettered_move(std::string_view text);
// Whether a square's number and a separator come first.
bool starts_with_numbered_move(std::string_view text);
// The rank that a first move of this shape would reach: 4 in Czech, 3 in Gothic. Otherwise 0.
int opening_rank(std::string_view move);

// Whether the line is prose, such as a title, and no part of a game.
bool is_heading(std::string_view line);
// Whether the line is drawn between games, as ----- or ===== is.
bool is_separator_line(std::string_view line);
// Whether the rest of a result's line is a remark on it, and no start of another game.
bool is_remark_on_result(std::string_view line);
// Such as "12:30", "(0:35 - 0:40)" or "(42)".
bool holds_only_clocks(std::string_view line);
// Whether it starts with what may follow a move, such as "!? +-)", and is no prose after that.
bool starts_with_signs_of_game(std::string_view line);
// Whether the word was meant as a move, in whatever notation: cd4, c3/d4, Dc3-d4.
bool names_a_square(std::string_view word);
// Whether a move stands anywhere in this prose.
bool holds_move(std::string_view text);
// The same, or a word that was meant as one but is not read as one, such as Gh4 or D:h4.
bool may_hold_move(std::string_view text);
// A result counts as a move here and, if it may be cut by the line's end, so does a last square.
bool holds_moves_and_no_words(std::string_view text, bool may_be_cut = false);
// Whether the word is a move in chess notation, such as Nf3, exd5 or O-O.
bool is_chess_move(std::string_view word);

}  // namespace orloj
