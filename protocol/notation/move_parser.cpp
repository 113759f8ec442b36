#include "protocol/notation/move_parser.hpp"

#include <algorithm>
#include <array>

#include "protocol/notation/illegal_move.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::array<std::string_view, 7> kResults{"*",   "1-0", "0-1",    "2-0",
                                                   "0-2", "1-1", "1/2-1/2"};

bool ends_with_separator(std::string_view text) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(text.size(), 3); ++size) {
    std::string_view end = text.substr(text.size() - size);
    if (take_square_separator(end) != 0 && end.empty()) return true;
  }
  return false;
}

bool is_file(char letter) { return lower_case(letter) >= 'a' && lower_case(letter) <= 'h'; }

// The squares that make up the whole of `rest`, at least `least` of them. `text` is the move.
std::vector<Square> squares_in(RuleSet rules, std::string_view rest, std::size_t least,
                               std::string_view text) {
  while (rest.ends_with('!') || rest.ends_with('?')) rest.remove_suffix(1);
  std::vector<Square> squares;
  squares.reserve(least + 1);
  while (const std::optional<Square> square = take_square(rules, rest)) {
    squares.push_back(*square);
    rest = trimmed(rest);
    if (rest.empty() && squares.size() >= least) return squares;
    if (take_square_separator(rest) != 0) rest = trimmed(rest);
  }
  throw BadInput(msg::kNotAMove, excerpt(trimmed(text)));
}

// Those after the file's letter.
std::vector<Square> squares_after_file(RuleSet rules, std::string_view text) {
  std::string_view rest = trimmed(trimmed(text).substr(1));
  take_square_separator(rest);
  return squares_in(rules, trimmed(rest), 1, text);
}

// Both have the same start and the same end.
bool visits_in_order(const Route& route, const std::vector<Square>& squares) {
  auto landing = route.begin();
  const auto end = route.end() - 1;
  for (std::size_t index = 1; index + 1 < squares.size(); ++index) {
    landing = std::find(landing + 1, end, squares[index]);
    if (landing == end) return false;
  }
  return true;
}

void skip_between_moves(std::string_view& list) {
  for (std::size_t size = 0; size != list.size();) {
    size = list.size();
    while (!list.empty() && (is_space(list[0]) || list[0] == ',' || list[0] == '.')) {
      list.remove_prefix(1);
    }
    take_prefix(list, "\u2026");
    const std::size_t digits = list.find_first_not_of("0123456789");
    const std::string_view after = list.substr(std::min(digits, list.size()));
    if (after.starts_with('.') || after.starts_with("\u2026")) list = after;
  }
}

// A move runs on over the spaces round its separators.
std::string_view take_move_text(std::string_view& list) {
  skip_between_moves(list);
  std::size_t size = 0;
  while (size < list.size() && list[size] != ',') {
    if (!is_space(list[size])) {
      ++size;
      continue;
    }
    std::size_t next = size;
    while (next < list.size() && is_space(list[next])) ++next;
    std::string_view following = list.substr(next);
    if (!ends_with_separator(list.substr(0, size)) && take_square_separator(following) == 0) break;
    size = next;
  }
  const std::string_view text = list.substr(0, size);
  list.remove_prefix(size);
  return text;
}

}  // namespace

char take_square_separator(std::string_view& text) {
  if (text.empty() || is_digit(text.front())) return 0;
  if (take_dash(text)) return '-';
  if (take_prefix(text, "x")) return 'x';
  // With the multiplication sign and the Cyrillic ha.
  if (take_any(text, {"X", "\u00D7", "\u0445"})) return 'x';
  return take_prefix(text, ":") ? ':' : 0;
}

std::vector<Square> parse_move_squares(RuleSet rules, std::string_view text) {
  return squares_in(rules, trimmed(text), 2, text);
}

// A capital before a small letter names a piece, as in Dd4 or Bc4, and so does one in dc3-d4.
bool starts_with_file_alone(std::string_view text) {
  if (text.size() < 3 || !is_file(text[0]) || is_digit(text[1])) return false;
  std::string_view rest = trimmed(text.substr(1));
  const bool is_joined = take_square_separator(rest) == 0;
  rest = is_joined ? text.substr(1) : trimmed(rest);
  if (rest.size() < 2 || !is_file(rest[0]) || (rest[0] < 'a') != (text[0] < 'a')) return false;
  rest.remove_prefix(1);
  if (take_digits(rest).size() != 1) return false;
  if (!is_joined) return true;
  take_square_separator(rest);
  return rest.size() < 2 || !is_file(rest[0]) || !is_digit(rest[1]);
}

std::optional<Move> MoveParser::move_by_route(const Route& route) {
  const Square from = route.front();
  if (!contains(position_.own, from)) return std::nullopt;
  if (!rules_.can_capture(position_)) {
    if (route.size() != 2 || !contains(rules_.step_targets(position_, from), route[1])) return {};
    return position_.step(from, route[1]);
  }
  const JumpProgress progress = follow_jumps(rules_, position_, route);
  if (progress.squares != route.size()) return std::nullopt;
  const Move move =
      make_move(from, route.back(), progress.jumper.captured, progress.jumper.crowned);
  if (legal_.empty()) legal_ = rules_.legal_moves(position_);
  if (std::find(legal_.begin(), legal_.end(), move) == legal_.end()) return std::nullopt;
  return move;
}

std::vector<RoutedMove> MoveParser::fitting_moves(const std::vector<Square>& squares) {
  if (const auto move = move_by_route(squares)) return {{*move, squares}};
  if (routed_.empty()) routed_ = routed_moves(rules_, position_);
  std::vector<RoutedMove> fitting;
  for (const RoutedMove& routed : routed_) {
    if (routed.move.from != squares.front() || routed.move.to != squares.back()) continue;
    if (visits_in_order(routed.route, squares)) {
      fitting.push_back(routed);
      continue;
    }
    for (Route& route : routes_of(rules_, position_, routed.move)) {
      if (!visits_in_order(route, squares)) continue;
      fitting.push_back({routed.move, std::move(route)});
      break;
    }
  }
  return fitting;
}

std::vector<RoutedMove> MoveParser::fitting_moves_from_file(std::string_view text) {
  std::vector<Square> squares = squares_after_file(rules_, text);
  squares.insert(squares.begin(), Square{});
  std::vector<RoutedMove> fitting;
  for (const Square from : Squares(position_.own)) {
    if (file_of(from) != lower_case(text.front()) - 'a') continue;
    squares.front() = from;
    for (RoutedMove& routed : fitting_moves(squares)) fitting.push_back(std::move(routed));
  }
  return fitting;
}

RoutedMove MoveParser::parse(std::string_view text) {
  if (text = trimmed(text); starts_with_file_alone(text)) {
    std::vector<RoutedMove> fitting = fitting_moves_from_file(text);
    if (fitting.size() > 1) throw BadInput(msg::kAmbiguousShortMove, move_choices(fitting));
    if (!fitting.empty()) return std::move(fitting.front());
    throw BadInput(msg::kNoShortMove, lower_case(text.substr(0, 1)),
                   square_text(squares_after_file(rules_, text).back()));
  }
  std::vector<Square> squares = parse_move_squares(rules_, text);
  if (const auto move = move_by_route(squares)) return {*move, std::move(squares)};
  std::vector<RoutedMove> fitting = fitting_moves(squares);
  if (fitting.empty()) throw BadInput(why_illegal(rules_, position_, squares));
  if (fitting.size() > 1)
    throw BadInput(msg::kAmbiguousMove, move_choices(fitting, fitting.size()));
  return std::move(fitting.front());
}

std::vector<RoutedMove> fitting_moves(RuleSet rules, const Position& position,
                                      const std::vector<Square>& squares) {
  return MoveParser(rules, position).fitting_moves(squares);
}

RoutedMove parse_move(RuleSet rules, const Position& position, std::string_view text) {
  return MoveParser(rules, position).parse(text);
}

void play_moves(Game& game, std::string_view list) {
  const std::string plain = with_plain_spaces(std::string(list));
  list = plain;
  for (auto text = take_move_text(list); !text.empty(); text = take_move_text(list)) {
    const bool is_result = std::find(kResults.begin(), kResults.end(), text) != kResults.end();
    if (is_result && trimmed(list).empty()) return;
    if (game.moves().size() == kMaxGamePlies) throw BadInput(msg::kTooManyPlies, kMaxGamePlies);
    try {
      game.play(parse_move(game.rules(), game.position(), text).move);
    } catch (const BadInput& error) {
      throw BadInput(msg::kAtPly, side_message(game.position().turn), excerpt(text),
                     game.moves().size() + 1, error.message());
    }
  }
}

}  // namespace orloj
