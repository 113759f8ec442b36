#include "protocol/uci/query.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/api/pdn_json.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/uci/output.hpp"

namespace orloj::uci {
namespace {

std::string response_listing(const std::vector<RoutedMove>& moves) {
  std::string text = "response";
  for (const RoutedMove& routed : moves) {
    text += ' ';
    text += move_text(routed, MoveStyle::kWire);
  }
  return text;
}

std::string response_on_move(const Game& game, std::string_view text) {
  try {
    const RoutedMove routed = parse_move(game.rules(), game.position(), text);
    const Move& move = routed.move;
    return fmt::format(
        "response legal {} captures {} crowns {}", move_text(routed, MoveStyle::kWire),
        move.is_capture() ? joined(square_texts(move.captured), ",") : "none", move.crowns);
  } catch (const BadInput& refusal) {
    return fmt::format("response illegal {}", refusal.what());
  }
}

std::string response_with_pdn(const Game& game, std::string_view request) {
  try {
    return "response " + pdn_query_answer(game, request.empty() ? "{}" : request);
  } catch (const BadInput& error) {
    return error_line(error.what()) + "response error";
  }
}

template <typename Value>
std::string response_with(const Value& value) {
  return fmt::format("response {}", value);
}

}  // namespace

std::string answer_query(const std::optional<Game>& game, std::string_view question) {
  constexpr std::array kResultNames{"none", "p1win", "p2win", "draw"};
  std::string_view rest = question;
  const std::string first = lower_case(take_word(rest));
  const std::string what = lower_case(question);
  if (!game) {
    // A host that plays until the game is over would otherwise never end.
    if (what == "gameover") return response_with(true);
    return response_with(what == "result" ? "none" : "error");
  }
  const Position& position = game->position();
  if (first == "move") return response_on_move(*game, rest);
  if (first == "pdn") return response_with_pdn(*game, trimmed(rest));
  if (what == "moves") return response_listing(routed_moves(game->rules(), position));
  if (what == "routes") return response_listing(all_routes(game->rules(), position));
  if (what == "fen") return response_with(fen_text(position));
  if (what == "p1turn") return response_with(position.turn == Colour::kWhite);
  const Outcome outcome = game->outcome();
  if (what == "gameover") return response_with(outcome.is_over());
  if (what == "result")
    return response_with(kResultNames[static_cast<std::size_t>(outcome.result)]);
  if (what == "reason") return response_with(reason_name(outcome.reason));
  return error_line(fmt::format("there is no query {}: ask for moves, routes, move MOVE, fen, "
                                "pdn, p1turn, gameover, result or reason",
                                in_quotes(question))) +
         response_with("error");
}

}  // namespace orloj::uci
