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

// Word processors turn a hyphen between spaces into an en dash.
constexpr std::array<std::string_view, 6> kSeparators{"-", "x", "X", ":", "\u00D7", "\u2013"};
constexpr std::array<std::string_view, 7> kResults{"*",   "1-0", "0-1",    "2-0",
                                                   "0-2", "1-1", "1/2-1/2"};

bool take_separator(std::string_view& text) {
  return std::any_of(kSeparators.begin(), kSeparators.end(),
                     [&](std::string_view separator) { return take_prefix(text, separator); });
}

bool ends_with_separator(std::string_view text) {
  return std::any_of(kSeparators.begin(), kSeparators.end(),
                     [&](std::string_view separator) { return text.ends_with(separator); });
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
    if (digits != std::string_view::npos && list[digits] == '.') list.remove_prefix(digits);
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
    if (!ends_with_separator(list.substr(0, size)) && !take_separator(following)) break;
    size = next;
  }
  const std::string_view text = list.substr(0, size);
  list.remove_prefix(size);
  return text;
}

}  // namespace

std::vector<Square> parse_move_squares(RuleSet rules, std::string_view text) {
  std::string_view rest = trimmed(text);
  while (rest.ends_with('!') || rest.ends_with('?')) rest.remove_suffix(1);
  std::vector<Square> squares;
  while (const std::optional<Square> square = take_square(rules, rest)) {
    squares.push_back(*square);
    rest = trimmed(rest);
    if (rest.empty() && squares.size() >= 2) return squares;
    if (take_separator(rest)) rest = trimmed(rest);
  }
  throw BadInput(msg::kNotAMove, excerpt(trimmed(text)));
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

RoutedMove MoveParser::parse(std::string_view text) {
  const std::vector<Square> squares = parse_move_squares(rules_, text);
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
