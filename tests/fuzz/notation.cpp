// The targets for FEN and move text. Each input is tried under every rule set.
#include <optional>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/writer.hpp"
#include "tests/fuzz/targets.hpp"

namespace orloj {
namespace {

std::optional<Position> position_in(RuleSet rules, std::string_view text) {
  try {
    return parse_fen(rules, text);
  } catch (const BadInput& refusal) {
    promise_printable(refusal.what());
    return std::nullopt;
  }
}

void promise_reads_back(RuleSet rules, const Position& position, const Move& move) {
  for (const std::string& text : {move_text(rules, position, move, MoveStyle::kWire),
                                  move_text(rules, position, move, MoveStyle::kPeople),
                                  pdn_move_text(rules, position, move)}) {
    promise(parse_move(rules, position, text).move == move, "a move reads back", text);
  }
}

}  // namespace

void fuzz_fen(std::string_view input) {
  for (const RuleSet rules : RuleSet::all()) {
    const std::optional<Position> position = position_in(rules, input);
    if (!position) continue;
    promise_sound(rules, *position);
    promise(parse_fen(rules, fen_text(*position)) == *position, "a FEN reads back");
    const std::vector<Move> moves = rules.legal_moves(*position);
    for (const Move& move : moves) promise_sound(rules, position->after(move));
    if (!moves.empty()) promise_reads_back(rules, *position, moves[input.size() % moves.size()]);
  }
}

// A line with a FEN, or else the start; and then the moves.
void fuzz_moves(std::string_view input) {
  const std::string_view fen = take_line(input);
  for (const RuleSet rules : RuleSet::all()) {
    Game game(rules, position_in(rules, fen).value_or(rules.start()));
    try {
      play_moves(game, input);
    } catch (const BadInput& refusal) {
      promise_printable(refusal.what());
    }
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      promise_legal(rules, game.positions()[ply], game.moves()[ply]);
      promise_reads_back(rules, game.positions()[ply], game.moves()[ply]);
    }
    Game again(rules, game.positions().front());
    play_moves(again, numbered_line(rules, again.position(), game.moves()));
    promise(again.moves() == game.moves(), "a line reads back");
  }
}

}  // namespace orloj
