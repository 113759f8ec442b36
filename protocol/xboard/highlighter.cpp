#include "protocol/xboard/highlighter.hpp"

#include <fmt/format.h>

#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"

namespace orloj::xboard {
namespace {

// The colours have these meanings to XBoard.
constexpr char kLanding = 'Y';
constexpr char kCrowning = 'B';   // it asks which piece the man becomes
constexpr char kToTake = 'C';     // it waits for more clicks
constexpr char kOnlyShown = 'r';  // it takes no click there

}  // namespace

std::string Highlighter::lift(const GuiGame& game, Square square) {
  const bool is_new_piece = contains(game.gui_position().own, square);
  if (!is_new_piece && marks_[square] == kToTake) {
    taken_.push_back(square);
  } else {
    from_ = square;
    taken_.clear();
  }
  marks_ = {};
  for (const Move& move : game.game().legal_moves()) {
    if (move.from == from_ && !move.is_capture())
      marks_[move.to] = move.crowns ? kCrowning : kLanding;
  }
  mark_jumps(game);
  const std::string note =
      is_new_piece && marks_ == SquareLetters{} ? show_forced_capture(game) : "";
  return "highlight " + ranks_text(marks_) + '\n' + note;
}

std::string Highlighter::put(Square square) const {
  return marks_[square] == kCrowning ? "choice D" : "";
}

void Highlighter::mark_jumps(const GuiGame& game) {
  const bool is_full = taken_.size() == kMaxTakenPerGuiMove;
  for (const Jumper& jumper : game.jumpers(from_, taken_)) {
    const std::vector<Jumper> jumps = game.game().rules().jumps(game.game().position(), jumper);
    if (is_full || jumps.empty()) {
      marks_[jumper.square] = game.is_newly_crowned(jumper) ? kCrowning : kLanding;
    } else {
      for (const Jumper& next : jumps) marks_[piece_jumped(jumper, next)] = kToTake;
    }
  }
}

// XBoard lets no move to an unmarked square through, so a refusal would never be seen.
std::string Highlighter::show_forced_capture(const GuiGame& game) {
  const Position& position = game.game().position();
  const RuleSet rules = game.game().rules();
  if (!rules.can_capture(position)) return {};
  const std::vector<Move> moves = game.moves_left();
  const GuiMove next = game.gui_moves_left(moves.front()).front();
  if (game.is_in_capture()) {
    return fmt::format("telluser {}'s capture must go on from {}.", side_name(position.turn),
                       square_text(next.from));
  }
  for (const Move& move : moves)
    marks_[game.gui_moves_left(move).front().taken.front()] = kOnlyShown;
  const bool king_first = rules.description().king_priority && contains(position.kings, next.from);
  return fmt::format("telluser {}: {}",
                     king_first ? "A king can capture and must" : "Capturing is compulsory",
                     move_choices(routed_moves(rules, position)).english());
}

}  // namespace orloj::xboard
