#include "protocol/notation/move_text.hpp"

#include <algorithm>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string move_text(const RoutedMove& routed, MoveStyle style) {
  std::string text;
  for (const Square square : routed.route) {
    if (style == MoveStyle::kPeople && !text.empty()) text += routed.move.is_capture() ? 'x' : '-';
    text += square_text(square);
  }
  return text;
}

std::string move_text(RuleSet rules, const Position& position, const Move& move, MoveStyle style) {
  return move_text({move, route_of(rules, position, move)}, style);
}

std::string move_text(const Game& game, const Move& move, MoveStyle style) {
  return move_text(game.rules(), game.position(), move, style);
}

std::vector<std::string> move_texts(const std::vector<RoutedMove>& moves, MoveStyle style) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const RoutedMove& routed : moves) texts.push_back(move_text(routed, style));
  return texts;
}

std::vector<std::string> move_texts(RuleSet rules, Position position,
                                    const std::vector<Move>& moves, MoveStyle style) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move& move : moves) {
    texts.push_back(move_text(rules, position, move, style));
    position = position.after(move);
  }
  return texts;
}

std::string move_number_text(std::size_t ply) {
  return std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
}

std::string numbered_line(RuleSet rules, const Position& position, const std::vector<Move>& moves,
                          std::size_t first_number) {
  std::vector<std::string> texts = move_texts(rules, position, moves, MoveStyle::kPeople);
  std::size_t ply = 2 * (first_number - 1) + (position.turn == Colour::kBlack ? 1 : 0);
  for (std::string& text : texts) {
    if (ply % 2 == 0 || &text == &texts.front()) text.insert(0, move_number_text(ply) + ' ');
    ++ply;
  }
  return joined(texts, " ");
}

Message::Argument move_choices(const std::vector<RoutedMove>& moves, std::size_t most_named) {
  std::vector<std::string> texts = move_texts(moves, MoveStyle::kPeople);
  texts.resize(std::min(texts.size(), most_named));
  std::vector<Message::Argument> choices(texts.begin(), texts.end());
  if (moves.size() > most_named)
    choices.emplace_back(Message(msg::kMore, moves.size() - most_named));
  return choices;
}

}  // namespace orloj
