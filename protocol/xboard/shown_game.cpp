#include "protocol/xboard/shown_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/notation/illegal_move.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::xboard {
namespace {

Move move_so_far(const Jumper& jumper) {
  return make_move(jumper.start, jumper.square, jumper.captured, jumper.crowned);
}

// XBoard crowns a piece if, and only if, the move's text says so.
void check_crowning(Part part, bool crowns) {
  if (part.crowns == crowns) return;
  part.crowns = crowns;
  throw BadInput(fmt::format("this move crowns {} man, and is written {}", crowns ? "a" : "no",
                             part_text(part)));
}

}  // namespace

Position ShownGame::shown_at(const Stage& stage) const {
  const Position& position = game_.positions()[stage.moves];
  if (!stage.jumper) return position;
  const Position halfway = position.after(move_so_far(*stage.jumper));
  return stage.pass_due ? halfway : halfway.after_pass();
}

std::vector<Move> ShownGame::moves_left() const {
  std::vector<Move> moves = game_.legal_moves();
  if (is_in_capture()) {
    std::erase_if(moves, [this](const Move& move) { return parts_left(move).empty(); });
  }
  return moves;
}

std::vector<Part> ShownGame::parts_left(const Move& move) const {
  const std::optional<Jumper>& jumper = stages_.back().jumper;
  return jumper ? xboard::parts_left(game_.rules(), game_.position(), *jumper, move)
                : parts_of(game_.rules(), game_.position(), move);
}

std::vector<Jumper> ShownGame::jumpers(Square from, const std::vector<Square>& taken) const {
  const Jumper first = stages_.back().jumper.value_or(Jumper{from, from});
  const std::vector<Move> moves = game_.legal_moves();
  const bool may_capture = std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
    return move.is_capture() && move.from == first.start;
  });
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

bool ShownGame::is_newly_crowned(const Jumper& jumper) const {
  const std::optional<Jumper>& so_far = stages_.back().jumper;
  return jumper.crowned && !(so_far && so_far->crowned);
}

std::optional<Jumper> ShownGame::jumper_after(const Part& part) const {
  if (part.taken.empty() || part.taken.size() > kMostTaken) return std::nullopt;
  for (const Jumper& jumper : jumpers(part.from, part.taken)) {
    if (jumper.square == part.to) return jumper;
  }
  return std::nullopt;
}

void ShownGame::play(const Part& part) {
  if (const std::optional<Jumper> jumper = jumper_after(part)) {
    check_crowning(part, is_newly_crowned(*jumper));
    if (!game_.rules().jumps(game_.position(), *jumper).empty()) {
      stages_.push_back({game_.moves().size(), jumper, true});
      return;
    }
    game_.play(move_so_far(*jumper));
  } else {
    const Move step = game_.position().step(part.from, part.to);
    const std::vector<Move> moves = game_.legal_moves();
    if (!part.taken.empty() || std::find(moves.begin(), moves.end(), step) == moves.end()) {
      throw BadInput(refusal(part));
    }
    check_crowning(part, step.crowns);
    game_.play(step);
  }
  stages_.push_back({game_.moves().size()});
}

std::string ShownGame::refusal(const Part& part) const {
  const RuleSet rules = game_.rules();
  const Position& position = game_.position();
  if (const std::optional<Jumper>& jumper = stages_.back().jumper) {
    return fmt::format("{}'s capture must go on from {}", side_name(position.turn),
                       square_text(jumper->square));
  }
  if (part.taken.size() > kMostTaken) return "a capture is entered two pieces at once, no more";
  const std::vector<Square> ends{part.from, part.to};
  // Outside XBoard, a capture is written with the squares where the piece lands.
  const std::vector<RoutedMove> fitting = fitting_moves(rules, position, ends);
  std::optional<Part> meant;
  if (!fitting.empty()) {
    meant = parts_left(fitting.front().move).front();
  } else if (!jumpers(part.from, {}).empty()) {
    const Jumper jumper = follow_jumps(rules, position, ends).jumper;
    if (jumper.captured != 0) {
      meant = {part.from, {first_square(jumper.captured)}, part.to, jumper.crowned};
    }
  }
  if (meant) return "give just the pieces taken, between start and end: " + part_text(*meant);
  return why_illegal(rules, position, ends);
}

void ShownGame::pass() {
  Stage stage = stages_.back();
  stage.pass_due = false;
  stages_.push_back(stage);
}

void ShownGame::undo(std::size_t plies) {
  stages_.resize(stages_.size() - plies);
  while (game_.moves().size() > stages_.back().moves) game_.undo();
}

bool ShownGame::go_to_pass(const Position& position) {
  for (std::size_t back = 0; back < stages_.size(); ++back) {
    const Stage& stage = stages_[plies() - back];
    if (stage.pass_due && shown_at(stage).after_pass().repeats(position)) {
      undo(back);
      pass();
      return true;
    }
  }
  return false;
}

}  // namespace orloj::xboard
