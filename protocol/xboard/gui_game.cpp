#include "protocol/xboard/gui_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/notation/illegal_move.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"

namespace orloj::xboard {
namespace {

Move move_so_far(const Jumper& jumper) {
  return make_move(jumper.start, jumper.square, jumper.captured, jumper.crowned);
}

// XBoard crowns a piece if, and only if, the move's text says so.
void check_crowning(GuiMove gui_move, bool crowns) {
  if (gui_move.crowns == crowns) return;
  gui_move.crowns = crowns;
  throw BadInput(fmt::format("this move crowns {} man, and is written {}", crowns ? "a" : "no",
                             gui_move_text(gui_move)));
}

}  // namespace

Position GuiGame::gui_position_at(const GuiPly& ply) const {
  const Position& position = game_.positions()[ply.moves];
  if (!ply.jumper) return position;
  const Position halfway = position.after(move_so_far(*ply.jumper));
  return ply.pass_due ? halfway : halfway.after_pass();
}

std::vector<Move> GuiGame::moves_left() const {
  std::vector<Move> moves = game_.legal_moves();
  if (is_in_capture()) {
    std::erase_if(moves, [this](const Move& move) { return gui_moves_left(move).empty(); });
  }
  return moves;
}

std::vector<GuiMove> GuiGame::gui_moves_left(const Move& move) const {
  if (!move.is_capture() && !is_in_capture()) return {{move.from, {}, move.to, move.crowns}};
  const Jumper jumper = history_.back().jumper.value_or(Jumper{move.from, move.from});
  return xboard::gui_moves_left(game_.rules(), game_.position(), jumper, move);
}

std::vector<Jumper> GuiGame::jumpers(Square from, const std::vector<Square>& taken) const {
  const Jumper first = history_.back().jumper.value_or(Jumper{from, from});
  const std::vector<Move> moves = game_.legal_moves();
  const bool may_capture = std::ranges::any_of(
      moves, [&](const Move& move) { return move.is_capture() && move.from == first.start; });
  if (!may_capture || first.square != from || is_pass_due()) return {};
  std::vector<Jumper> reached{first};
  for (const Square square : taken) {
    for (const Jumper& before : std::exchange(reached, {})) {
      for (const Jumper& after : game_.rules().jumps(game_.position(), before)) {
        if (piece_jumped(before, after) == square) reached.push_back(after);
      }
    }
  }
  return reached;
}

bool GuiGame::is_newly_crowned(const Jumper& jumper) const {
  const std::optional<Jumper>& so_far = history_.back().jumper;
  return jumper.crowned && !(so_far && so_far->crowned);
}

std::optional<Jumper> GuiGame::jumper_after(const GuiMove& gui_move) const {
  if (gui_move.taken.empty() || gui_move.taken.size() > kMaxTakenPerGuiMove) return std::nullopt;
  for (const Jumper& jumper : jumpers(gui_move.from, gui_move.taken)) {
    if (jumper.square == gui_move.to) return jumper;
  }
  return std::nullopt;
}

void GuiGame::play(const GuiMove& gui_move) {
  if (const std::optional<Jumper> jumper = jumper_after(gui_move)) {
    check_crowning(gui_move, is_newly_crowned(*jumper));
    if (!game_.rules().jumps(game_.position(), *jumper).empty()) {
      history_.push_back({game_.moves().size(), jumper, true});
      return;
    }
    game_.play(move_so_far(*jumper));
  } else {
    const Move step = game_.position().step(gui_move.from, gui_move.to);
    const std::vector<Move> moves = game_.legal_moves();
    if (!gui_move.taken.empty() || std::ranges::find(moves, step) == moves.end()) {
      throw BadInput(refusal(gui_move));
    }
    check_crowning(gui_move, step.crowns);
    game_.play(step);
  }
  history_.push_back({game_.moves().size()});
}

std::string GuiGame::refusal(const GuiMove& gui_move) const {
  const RuleSet rules = game_.rules();
  const Position& position = game_.position();
  if (const std::optional<Jumper>& jumper = history_.back().jumper) {
    return fmt::format("{}'s capture must go on from {}", side_name(position.turn),
                       square_text(jumper->square));
  }
  if (gui_move.taken.size() > kMaxTakenPerGuiMove)
    return "a capture is entered two pieces at once, no more";
  const std::vector<Square> ends{gui_move.from, gui_move.to};
  // Outside XBoard, a capture is written with the squares where the piece lands.
  const std::vector<RoutedMove> fitting = fitting_moves(rules, position, ends);
  std::optional<GuiMove> meant;
  if (!fitting.empty()) {
    meant = gui_moves_left(fitting.front().move).front();
  } else if (!jumpers(gui_move.from, {}).empty()) {
    const Jumper jumper = follow_jumps(rules, position, ends).jumper;
    if (jumper.captured != 0) {
      meant = {gui_move.from, {first_square(jumper.captured)}, gui_move.to, jumper.crowned};
    }
  }
  if (meant) return "give just the pieces taken, between start and end: " + gui_move_text(*meant);
  return why_illegal(rules, position, ends).english();
}

void GuiGame::pass() {
  GuiPly ply = history_.back();
  ply.pass_due = false;
  history_.push_back(ply);
}

void GuiGame::undo(std::size_t plies) {
  history_.resize(history_.size() - plies);
  while (game_.moves().size() > history_.back().moves) game_.undo();
}

bool GuiGame::go_to_pass(const Position& position) {
  for (std::size_t back = 0; back < history_.size(); ++back) {
    const GuiPly& ply = history_[plies() - back];
    if (ply.pass_due && gui_position_at(ply).after_pass().repeats(position)) {
      undo(back);
      pass();
      return true;
    }
  }
  return false;
}

}  // namespace orloj::xboard
