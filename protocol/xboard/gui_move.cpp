#include "protocol/xboard/gui_move.hpp"

#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::xboard {
namespace {

// Adds jumps to `chain` until they make up the move, or leaves it as it was.
bool finish_chain(RuleSet rules, const Position& position, const Move& move,
                  std::vector<Jumper>& chain) {
  const Jumper last = chain.back();
  if (last.captured == move.captured) return last.square == move.to;
  for (const Jumper& next : rules.jumps(position, last)) {
    if ((next.captured & ~move.captured) != 0) continue;
    chain.push_back(next);
    if (finish_chain(rules, position, move, chain)) return true;
    chain.pop_back();
  }
  return false;
}

}  // namespace

std::vector<GuiMove> gui_moves_left(RuleSet rules, const Position& position, const Jumper& jumper,
                                    const Move& move) {
  std::vector<Jumper> chain{jumper};
  if (move.from != jumper.start || !finish_chain(rules, position, move, chain)) return {};
  std::vector<GuiMove> gui_moves;
  for (std::size_t jump = 0; jump + 1 < chain.size(); ++jump) {
    const Jumper& before = chain[jump];
    const Jumper& after = chain[jump + 1];
    if (jump % kMaxTakenPerGuiMove == 0) gui_moves.emplace_back().from = before.square;
    GuiMove& gui_move = gui_moves.back();
    gui_move.taken.push_back(piece_jumped(before, after));
    gui_move.to = after.square;
    gui_move.crowns = gui_move.crowns || after.crowned != before.crowned;
  }
  return gui_moves;
}

std::string gui_move_text(const GuiMove& gui_move) {
  std::string text = square_text(gui_move.from);
  for (const Square square : gui_move.taken) text += 'x' + square_text(square);
  if (!gui_move.taken.empty()) text += '-';
  return text + square_text(gui_move.to) + (gui_move.crowns ? "=D" : "");
}

std::optional<GuiMove> parse_gui_move(std::string_view text) {
  std::vector<Square> squares;
  while (const std::optional<Square> square = take_any_square(text)) {
    squares.push_back(*square);
    if (take_prefix(text, ",")) {
      if (take_any_square(text) != square) return std::nullopt;
    } else if (!take_prefix(text, "x")) {
      take_prefix(text, "-");
    }
  }
  take_prefix(text, "=");
  const bool crowns = lower_case(text) == "d";
  if (squares.size() < 2 || (!crowns && !text.empty())) return std::nullopt;
  return GuiMove{squares.front(), {squares.begin() + 1, squares.end() - 1}, squares.back(), crowns};
}

std::optional<Square> take_any_square(std::string_view& text) {
  if (text.size() < 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
    return std::nullopt;
  }
  const Square square = square_at(text[0] - 'a', text[1] - '1');
  text.remove_prefix(2);
  return square;
}

}  // namespace orloj::xboard
