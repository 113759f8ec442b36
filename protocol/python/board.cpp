// A game's position and moves, for library/board.py.
#include <array>

#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/pages/diagram.hpp"
#include "protocol/python/bindings.hpp"

namespace orloj {
namespace {

py::object new_python_move(const RoutedMove& routed) {
  static const py::handle kClass =
      py::object(py::module_::import("orloj.library.values").attr("Move")).release();
  return kClass(move_text(routed, MoveStyle::kWire),
                py::tuple(py::cast(square_texts(routed.move.captured))));
}

py::list legal_python_moves(const Game& game) {
  py::list moves;
  for (const Move& move : game.rules().sorted_moves(game.position())) {
    moves.append(python_move(game.rules(), game.position(), move));
  }
  return moves;
}

py::object push_move(Game& game, std::string_view text) {
  if (game.moves().size() == kMaxGamePlies) throw BadInput(msg::kTooManyPlies, kMaxGamePlies);
  const Move move = parse_move(game.rules(), game.position(), text).move;
  py::object made = python_move(game.rules(), game.position(), move);
  game.play(move);
  return made;
}

py::object pop_move(Game& game) {
  if (game.moves().empty()) throw py::index_error("there is no move to take back");
  const Move move = game.moves().back();
  game.undo();
  return python_move(game.rules(), game.position(), move);
}

std::map<std::string, std::string> pieces_by_square(const Game& game) {
  const Position& position = game.position();
  std::map<std::string, std::string> pieces;
  for (const Square square : Squares(position.occupied())) {
    const char* letters = contains(position.pieces(Colour::kWhite), square) ? "wW" : "bB";
    pieces[square_text(square)] = letters[contains(position.kings, square) ? 1 : 0];
  }
  return pieces;
}

std::string board_svg(const Game& game, bool flipped, bool monochrome, std::string_view caption,
                      const std::vector<std::string>& arrows) {
  if (arrows.size() > kMaxDrawnArrows) throw BadInput(msg::kLongList, kMaxDrawnArrows, "arrows");
  Diagram diagram{.rules = game.rules(),
                  .position = game.position(),
                  .caption = checked_caption(caption),
                  .is_flipped = flipped,
                  .is_monochrome = monochrome};
  for (const std::string& arrow : arrows)
    diagram.arrows.push_back(parse_arrow(game.rules(), arrow));
  return diagram_svg(diagram);
}

}  // namespace

// A Move cannot be changed, so each step is made only once. That keeps a list of them cheap.
py::object python_move(RuleSet rules, const Position& position, const Move& move) {
  if (move.is_capture()) return new_python_move({move, route_of(rules, position, move)});
  static std::array<std::array<py::handle, kSquareCount>, kSquareCount> steps;
  py::handle& step = steps[move.from][move.to];
  if (!step) step = new_python_move({move, {move.from, move.to}}).release();
  return py::reinterpret_borrow<py::object>(step);
}

py::list python_line(RuleSet rules, Position position, const std::vector<Move>& moves) {
  py::list line;
  for (const Move& move : moves) {
    line.append(python_move(rules, position, move));
    position = position.after(move);
  }
  return line;
}

void bind_board(py::module_& module) {
  py::class_<Game>(module, "Game")
      .def(py::init([](std::string_view variant, std::optional<std::string_view> fen) {
        const RuleSet rules = parse_rule_set(variant);
        return Game(rules, fen ? parse_fen(rules, *fen) : rules.start());
      }))
      .def("copy", [](const Game& game) { return game; })
      .def("variant", [](const Game& game) { return game.rules().name(); })
      .def("fen", [](const Game& game) { return fen_text(game.position()); })
      .def("start_fen", [](const Game& game) { return fen_text(game.positions().front()); })
      .def("is_whites_turn",
           [](const Game& game) { return game.position().turn == Colour::kWhite; })
      .def("moves",
           [](const Game& game) {
             return python_line(game.rules(), game.positions().front(), game.moves());
           })
      .def("legal_moves", legal_python_moves)
      .def("push", push_move)
      .def("pop", pop_move)
      .def("result", [](const Game& game) { return result_text(game.outcome().result); })
      .def("reason", [](const Game& game) { return reason_name(game.outcome().reason); })
      .def("pieces", pieces_by_square)
      .def("text", [](const Game& game) { return board_text(game.rules(), game.position()); })
      .def("svg", board_svg);
}

}  // namespace orloj
