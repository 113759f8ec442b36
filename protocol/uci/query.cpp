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

std::string move_list(const std::vector<RoutedMove>& moves) {
  return joined(move_texts(moves, MoveStyle::kWire), " ");
}

std::string move_verdict(const Game& game, std::string_view text) {
  try {
    const RoutedMove routed = parse_move(game.rules(), game.position(), text);
    const Move& move = routed.move;
    return fmt::format("legal {} captures {} crowns {}", move_text(routed, MoveStyle::kWire),
                       move.is_capture() ? joined(square_texts(move.captured), ",") : "none",
                       move.crowns);
  } catch (const BadInput& refusal) {
    return fmt::format("illegal {}", refusal.what());
  }
}

// What follows the word `response`. Throws BadInput.
std::string response_to(const std::optional<Game>& game, std::string_view question) {
  constexpr std::array kResultNames{"none", "p1win", "p2win", "draw"};
  std::string_view rest = question;
  const std::string first = lower_case(take_word(rest));
  const std::string what = lower_case(question);
  // A host that plays until the game is over would otherwise never end.
  if (!game && what == "gameover") return "true";
  if (!game) return what == "result" ? "none" : "error";
  const Position& position = game->position();
  if (first == "move") return move_verdict(*game, rest);
  if (first == "pdn") return pdn_query_answer(*game, trimmed(rest).empty() ? "{}" : trimmed(rest));
  if (what == "moves") return move_list(routed_moves(game->rules(), position));
  if (what == "routes") return move_list(all_routes(game->rules(), position));
  if (what == "fen") return fen_text(position);
  if (what == "p1turn") return fmt::to_string(position.turn == Colour::kWhite);
  const Outcome outcome = game->outcome();
  if (what == "gameover") return fmt::to_string(outcome.is_over());
  if (what == "result") return kResultNames[static_cast<std::size_t>(outcome.result)];
  if (what == "reason") return std::string(reason_name(outcome.reason));
  throw BadInput(
      fmt::format("there is no query {}: ask for moves, routes, move MOVE, fen, "
                  "pdn, p1turn, gameover, result or reason",
                  in_quotes(question)));
}

}  // namespace

std::string answer_query(const std::optional<Game>& game, std::string_view question) {
  try {
    const std::string response = response_to(game, question);
    return response.empty() ? "response" : "response " + response;
  } catch (const BadInput& refusal) {
    return error_line(refusal.what()) + "response error";
  }
}

}  // namespace orloj::uci
