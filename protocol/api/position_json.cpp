#include "protocol/api/position_json.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <tuple>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/illegal_move.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::size_t kLongestLineShown = 20;
constexpr std::size_t kMostRoutesListed = 200;
// One more than the page offers a choice of.
constexpr std::size_t kMovesSampledToAnEnd = 13;

PageJson route_json(RuleSet rules, const Position& position, const RoutedMove& routed) {
  std::string takes;
  std::size_t crowns = 0;
  Bitboard taken = 0;
  Route so_far{routed.route.front()};
  for (std::size_t hop = 1; hop < routed.route.size(); ++hop) {
    so_far.push_back(routed.route[hop]);
    const bool on_far_rank = contains(far_rank(position.turn), routed.route[hop]);
    if (routed.move.crowns && crowns == 0 && on_far_rank) crowns = hop;
    if (!routed.move.is_capture()) break;
    const Bitboard captured = follow_jumps(rules, position, so_far).jumper.captured;
    takes += square_text(first_square(captured ^ taken));
    taken = captured;
  }
  return {{"route", move_text(routed, MoveStyle::kWire)},
          {"text", move_text(routed, MoveStyle::kPeople)},
          {"takes", takes},
          {"crowns", crowns}};
}

Route squares_along(RuleSet rules, std::string_view text) {
  Route squares;
  while (const std::optional<Square> square = take_square(rules, text)) squares.push_back(*square);
  if (!text.empty()) throw BadInput(msg::kNotASquare, excerpt(text));
  return squares;
}

// Of the routes that go on from `begun`: one through each next square, and a few moves to each end.
std::vector<RoutedMove> sample_of(const std::vector<RoutedMove>& routes, const Route& begun) {
  std::vector<RoutedMove> sample;
  Bitboard next_squares = 0;
  std::map<Square, std::set<Bitboard>> captures_by_end;
  for (const RoutedMove& routed : routes) {
    const Route& route = routed.route;
    if (route.size() <= begun.size() || !std::equal(begun.begin(), begun.end(), route.begin())) {
      continue;
    }
    std::set<Bitboard>& captures = captures_by_end[route.back()];
    const bool is_new_move =
        captures.size() < kMovesSampledToAnEnd && captures.insert(routed.move.captured).second;
    if (is_new_move || !contains(next_squares, route[begun.size()])) sample.push_back(routed);
    next_squares |= bit(route[begun.size()]);
  }
  return sample;
}

// Routes of one move have the same `move` number.
PageJson routes_json(const Game& game, const std::vector<RoutedMove>& listed) {
  std::map<std::tuple<int, int, Bitboard>, std::size_t> numbers;
  PageJson routes = PageJson::array();
  for (const RoutedMove& routed : listed) {
    PageJson& route = routes.emplace_back(route_json(game.rules(), game.position(), routed));
    const Move& move = routed.move;
    route["move"] =
        numbers.try_emplace({move.from, move.to, move.captured}, numbers.size()).first->second;
  }
  return routes;
}

}  // namespace

PageJson step_json(RuleSet rules, const Position& position, const RoutedMove& routed) {
  PageJson step = route_json(rules, position, routed);
  step["fen"] = fen_text(position.after(routed.move));
  return step;
}

PageJson steps_json(RuleSet rules, Position position, const std::vector<Move>& moves) {
  PageJson steps = PageJson::array();
  for (const Move& move : moves) {
    if (steps.size() == kLongestLineShown) break;
    steps.push_back(step_json(rules, position, {move, route_of(rules, position, move)}));
    position = position.after(move);
  }
  return steps;
}

std::string position_answer(std::string_view request, DrawSettings draw_settings) {
  const PageJson fields = parse_fields(request, {"variant", "fen", "moves", "play", "along"});
  Game game = game_in(fields, draw_settings);
  PageJson answer;
  if (fields.contains("play")) {
    const RoutedMove routed = parse_move(game.rules(), game.position(), text_field(fields, "play"));
    answer["step"] = step_json(game.rules(), game.position(), routed);
    game.play(routed.move);
  }
  const Outcome outcome = game.outcome();
  answer["fen"] = fen_text(game.position());
  answer["result"] = result_text(outcome.result);
  answer["reason"] = reason_name(outcome.reason);
  std::vector<RoutedMove> routes = all_routes(game.rules(), game.position());
  const Route begun = squares_along(game.rules(), text_field(fields, "along"));
  if (fields.contains("along") && routes.size() > kMostRoutesListed) {
    routes = sample_of(routes, begun);
    answer["sampled"] = true;
  }
  answer["routes"] = routes_json(game, routes);
  return json_line(answer);
}

}  // namespace orloj
