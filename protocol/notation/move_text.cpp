#include "protocol/notation/move_text.hpp"

#include <fmt/format.h>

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

std::string numbered_line(RuleSet rules, const Position& position, const std::vector<Move>& moves,
                          std::size_t first_number) {
  std::vector<std::string> texts = move_texts(rules, position, moves, MoveStyle::kPeople);
  std::size_t ply = 2 * first_number + (position.turn == Colour::kBlack ? 1 : 0);
  for (std::string& text : texts) {
    if (ply % 2 == 0) {
      text = fmt::format("{}. {}", ply / 2, text);
    } else if (&text == &texts.front()) {
      text = fmt::format("{}... {}", ply / 2, text);
    }
    ++ply;
  }
  return joined(texts, " ");
}

Message::Argument move_choices(const std::vector<RoutedMove>& moves, std::size_t most_named) {
  std::vector<Message::Argument> texts;
  for (const RoutedMove& routed : moves) {
    if (texts.size() == most_named) {
      texts.emplace_back(Message(msg::kMore, moves.size() - most_named));
      break;
    }
    texts.emplace_back(move_text(routed, MoveStyle::kPeople));
  }
  return texts;
}

}  // namespace orloj
