#include "protocol/notation/names.hpp"

#include <fmt/format.h>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Numbers run in reading order, with White at the bottom.
Square numbered_square(const Description& game, std::string_view digits) {
  if (game.squares == kAllSquares) {
    throw BadInput(msg::kUnnumberedBoard, game.title, excerpt(digits));
  }
  std::int64_t number = whole_number(digits).value_or(0);
  for (const Square square : Squares(flipped(game.squares))) {
    if (--number == 0) return square_at(file_of(square), 7 - rank_of(square));
  }
  throw BadInput(msg::kNoSuchNumber, excerpt(digits), count(game.squares));
}

Square lettered_square(const Description& game, std::string_view name) {
  const int file = lower_case(name[0]) - 'a';
  const int rank = name[1] - '1';
  if (name.size() != 2 || file > 7 || rank < 0 || rank > 7) {
    throw BadInput(msg::kNoSuchSquare, excerpt(name));
  }
  const Square square = square_at(file, rank);
  if (!contains(game.squares, square)) {
    throw BadInput(msg::kLightSquare, square_text(square), game.title);
  }
  return square;
}

}  // namespace

std::string square_text(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::vector<std::string> square_texts(Bitboard squares) {
  std::vector<std::string> texts;
  for (const Square square : Squares(squares)) texts.push_back(square_text(square));
  return texts;
}

std::optional<Square> take_square(RuleSet rules, std::string_view& text) {
  const char first = text.empty() ? ' ' : lower_case(text.front());
  const std::size_t letters = first >= 'a' && first <= 'z' ? 1 : 0;
  std::string_view rest = text.substr(letters);
  if (take_digits(rest).empty()) return std::nullopt;
  const std::string_view name = take_front(text, text.size() - rest.size());
  return letters == 0 ? numbered_square(rules.description(), name)
                      : lettered_square(rules.description(), name);
}

std::string_view side_name(Colour side) { return side == Colour::kWhite ? "White" : "Black"; }

Message side_message(Colour side) {
  return side == Colour::kWhite ? Message(msg::kWhite) : Message(msg::kBlack);
}

std::string rules_heading(RuleSet rules) {
  return fmt::format("{} ({})", rules.description().title, rules.name());
}

std::vector<std::string> rule_set_names() {
  std::vector<std::string> names;
  for (const RuleSet rules : RuleSet::all()) names.emplace_back(rules.name());
  return names;
}

RuleSet parse_rule_set(std::string_view name) {
  if (const auto rules = RuleSet::named(lower_case(trimmed(name)))) return *rules;
  const std::vector<std::string> names = rule_set_names();
  throw BadInput(msg::kNoSuchRuleSet, excerpt(name),
                 std::vector<Message::Argument>(names.begin(), names.end()));
}

}  // namespace orloj
