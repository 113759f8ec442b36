#include "protocol/notation/illegal_move.hpp"

#include <algorithm>
#include <cstdlib>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"

namespace orloj {
namespace {

// The way from one square to another.
struct Leg {
  int length = 0;  // 0 if pieces do not move along such a line
  Bitboard between = 0;
  bool backward = false;
};

Leg leg_between(const Description& game, Colour side, Square from, Square to) {
  const int files = file_of(to) - file_of(from);
  const int ranks = rank_of(to) - rank_of(from);
  const bool diagonal = std::abs(files) == std::abs(ranks);
  const bool orthogonal = game.orthogonal_moves && (files == 0 || ranks == 0);
  if (from == to || (!diagonal && !orthogonal)) return {};
  Leg leg{std::max(std::abs(files), std::abs(ranks)), 0, ranks * forward(side) < 0};
  const Direction way = (to - from) / leg.length;
  for (Square square = from + way; square != to; square += way) leg.between |= bit(square);
  return leg;
}

// Examines the first leg of a move that is no legal jump.
class Diagnosis {
 public:
  Diagnosis(RuleSet rules, const Position& position, const std::vector<Square>& squares)
      : game_(rules.description()),
        position_(position),
        squares_(squares),
        legal_(routed_moves(rules, position)),
        progress_(follow_jumps(rules, position, squares)) {}

  Message cause() const {
    if (progress_.squares == squares_.size()) {
      if (king_has_priority()) return forced_capture();
      return {msg::kCaptureUnfinished, move_choices(captures_of_piece())};
    }
    const Square to = squares_[progress_.squares];
    const Leg leg = leg_between(game_, position_.turn, progress_.jumper.square, to);
    if (progress_.jumper.crowned && !game_.crowned_man_goes_on) {
      return {msg::kCrowningEndsMove, here()};
    }
    if (to != squares_.front() && contains(position_.occupied(), to)) {
      return {msg::kOccupied, square_text(to)};
    }
    if (leg.length == 0) return bad_direction(to);
    return (leg.between & ~bit(squares_.front()) & position_.occupied()) == 0 ? bad_step(leg, to)
                                                                              : bad_jump(leg);
  }

 private:
  std::string here() const { return square_text(progress_.jumper.square); }
  bool is_king() const {
    return progress_.jumper.crowned || contains(position_.kings, squares_.front());
  }
  bool flies() const { return is_king() && game_.flying_kings; }
  Message piece() const { return is_king() ? Message(msg::kKing) : Message(msg::kMan); }

  bool king_must_capture() const {
    const Move& move = legal_.front().move;
    return game_.king_priority && move.is_capture() && contains(position_.kings, move.from);
  }
  bool king_has_priority() const {
    return king_must_capture() && !contains(position_.kings, squares_.front());
  }

  Message forced_capture() const {
    if (king_must_capture()) return {msg::kKingMustCapture, move_choices(legal_)};
    return {msg::kMustCapture, move_choices(legal_)};
  }

  // Those that take what the piece has jumped so far.
  std::vector<RoutedMove> captures_of_piece() const {
    std::vector<RoutedMove> captures = legal_;
    std::erase_if(captures, [&](const RoutedMove& routed) {
      return !routed.move.is_capture() || routed.move.from != squares_.front() ||
             (progress_.jumper.captured & ~routed.move.captured) != 0;
    });
    return captures;
  }

  Message bad_direction(Square to) const {
    // It may have been meant as a short form.
    if (const std::vector<RoutedMove> captures = captures_of_piece(); !captures.empty()) {
      return {msg::kNoSuchCapture, here(), square_text(to), move_choices(captures)};
    }
    if (to == progress_.jumper.square) return {msg::kSameSquare};
    return game_.orthogonal_moves ? Message(msg::kNotStraight) : Message(msg::kNotDiagonal);
  }

  Message bad_step(const Leg& leg, Square to) const {
    if (squares_.size() > 2) return {msg::kNothingToCapture, here(), square_text(to)};
    if (leg.backward && !is_king()) return {msg::kStepBackward};
    if (leg.length > 1 && !flies()) return {msg::kStepTooLong, piece()};
    return forced_capture();
  }

  Message bad_jump(const Leg& leg) const {
    if (const Bitboard own = leg.between & position_.own & ~bit(squares_.front())) {
      return {msg::kOwnPieceInWay, side_message(position_.turn), square_text(first_square(own))};
    }
    if (const Bitboard jumped = leg.between & progress_.jumper.captured) {
      return {msg::kJumpedTwice, square_text(first_square(jumped))};
    }
    if (leg.backward && !is_king()) return {msg::kCaptureBackward};
    if (king_has_priority()) return forced_capture();
    const bool jumps_two = count(leg.between & position_.enemy) > 1;
    if (!jumps_two && !flies()) return {msg::kJumpTooLong, piece()};
    const Message rule = jumps_two ? Message(msg::kJumpOverTwo) : Message(msg::kWrongLanding);
    const std::vector<RoutedMove> captures = captures_of_piece();
    return captures.empty() ? rule : Message(msg::kInstead, rule, move_choices(captures));
  }

  const Description& game_;
  const Position& position_;
  const std::vector<Square>& squares_;
  std::vector<RoutedMove> legal_;
  JumpProgress progress_;
};

}  // namespace

JumpProgress follow_jumps(RuleSet rules, const Position& position,
                          const std::vector<Square>& squares) {
  JumpProgress progress{{squares.front(), squares.front()}, 1};
  for (; progress.squares < squares.size(); ++progress.squares) {
    const std::vector<Jumper> jumps = rules.jumps(position, progress.jumper);
    const auto jump = std::ranges::find_if(
        jumps, [&](const Jumper& next) { return next.square == squares[progress.squares]; });
    if (jump == jumps.end()) break;
    progress.jumper = *jump;
  }
  return progress;
}

Message why_illegal(RuleSet rules, const Position& position, const std::vector<Square>& squares) {
  const Message side = side_message(position.turn);
  const std::string from = square_text(squares.front());
  if (!rules.has_move(position)) return {msg::kGameOver, side};
  if (contains(position.enemy, squares.front())) {
    return {msg::kEnemyPiece, from, side_message(opponent(position.turn)), side};
  }
  if (!contains(position.own, squares.front())) return {msg::kNoPiece, from};
  return Diagnosis(rules, position, squares).cause();
}

}  // namespace orloj
