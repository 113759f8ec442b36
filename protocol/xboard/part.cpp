#include "protocol/xboard/part.hpp"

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

std::vector<Part> parts_left(RuleSet rules, const Position& position, const Jumper& jumper,
                             const Move& move) {
  std::vector<Jumper> chain{jumper};
  if (move.from != jumper.start || !finish_chain(rules, position, move, chain)) return {};
  std::vector<Part> parts;
  for (std::size_t jump = 0; jump + 1 < chain.size(); ++jump) {
    const Jumper& before = chain[jump];
    const Jumper& after = chain[jump + 1];
    if (jump % kMostTaken == 0) parts.emplace_back().from = before.square;
    Part& part = parts.back();
    part.taken.push_back(piece_jumped(before, after));
    part.to = after.square;
    part.crowns = part.crowns || after.crowned != before.crowned;
  }
  return parts;
}

std::vector<Part> parts_of(RuleSet rules, const Position& position, const Move& move) {
  if (!move.is_capture()) return {{move.from, {}, move.to, move.crowns}};
  return parts_left(rules, position, {move.from, move.from}, move);
}

std::string part_text(const Part& part) {
  std::string text = square_text(part.from);
  for (const Square square : part.taken) text += 'x' + square_text(square);
  if (!part.taken.empty()) text += '-';
  return text + square_text(part.to) + (part.crowns ? "=D" : "");
}

std::optional<Part> parse_part(std::string_view text) {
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
  return Part{squares.front(), {squares.begin() + 1, squares.end() - 1}, squares.back(), crowns};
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
