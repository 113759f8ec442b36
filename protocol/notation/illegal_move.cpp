#include "protocol/notation/illegal_move.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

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
class Inquiry {
 public:
  Inquiry(RuleSet rules, const Position& position, const std::vector<Square>& squares)
      : game_(rules.description()),
        position_(position),
        squares_(squares),
        legal_(routed_moves(rules, position)),
        progress_(follow_jumps(rules, position, squares)) {}

  std::string verdict() const {
    if (progress_.squares == squares_.size()) {
      if (king_goes_first()) return duty_to_capture();
      return "the capture must go on: " + move_choices(captures_of_piece());
    }
    const Square to = squares_[progress_.squares];
    const Leg leg = leg_between(game_, position_.turn, progress_.jumper.square, to);
    if (progress_.jumper.crowned && !game_.crowned_man_goes_on) {
      return "a man that is crowned ends its move there, on " + here();
    }
    if (to != squares_.front() && contains(position_.occupied(), to)) {
      return square_text(to) + " is occupied";
    }
    if (leg.length == 0) return off_every_line(to);
    return (leg.between & ~bit(squares_.front()) & position_.occupied()) == 0 ? bad_step(leg, to)
                                                                              : bad_jump(leg);
  }

 private:
  std::string here() const { return square_text(progress_.jumper.square); }
  bool is_king() const {
    return progress_.jumper.crowned || contains(position_.kings, squares_.front());
  }
  bool flies() const { return is_king() && game_.flying_kings; }
  const char* piece() const { return is_king() ? "king" : "man"; }

  bool king_must_capture() const {
    const Move& move = legal_.front().move;
    return game_.king_priority && move.is_capture() && contains(position_.kings, move.from);
  }
  bool king_goes_first() const {
    return king_must_capture() && !contains(position_.kings, squares_.front());
  }

  std::string duty_to_capture() const {
    return (king_must_capture() ? "a king can capture and must: " : "capturing is compulsory: ") +
           move_choices(legal_);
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

  std::string off_every_line(Square to) const {
    // It may have been meant as a short form.
    if (const std::vector<RoutedMove> captures = captures_of_piece(); !captures.empty()) {
      return fmt::format("no capture goes from {} to {}; this piece can play {}", here(),
                         square_text(to), move_choices(captures));
    }
    if (to == progress_.jumper.square) return "the piece must leave its square";
    return game_.orthogonal_moves ? "pieces move only along ranks, files and diagonals"
                                  : "pieces move only along diagonals";
  }

  std::string bad_step(const Leg& leg, Square to) const {
    if (squares_.size() > 2) {
      return fmt::format("there is nothing to capture between {} and {}", here(), square_text(to));
    }
    if (leg.backward && !is_king()) return "men do not move backward";
    if (leg.length > 1 && !flies()) return fmt::format("a {} steps only one square", piece());
    return duty_to_capture();
  }

  std::string bad_jump(const Leg& leg) const {
    if (const Bitboard own = leg.between & position_.own & ~bit(squares_.front())) {
      return fmt::format("{}'s own piece on {} is in the way", side_name(position_.turn),
                         square_text(first_square(own)));
    }
    if (const Bitboard jumped = leg.between & progress_.jumper.captured) {
      return fmt::format("the piece on {} cannot be jumped twice, and stays until the move ends",
                         square_text(first_square(jumped)));
    }
    if (leg.backward && !is_king()) return "men do not capture backward";
    if (king_goes_first()) return duty_to_capture();
    const std::vector<RoutedMove> captures = captures_of_piece();
    const std::string instead = captures.empty() ? "" : ": " + move_choices(captures);
    if (count(leg.between & position_.enemy) > 1) {
      return "a jump passes over only one piece" + instead;
    }
    if (flies()) return "the king must land where it can go on capturing" + instead;
    return fmt::format("a {} jumps only an adjacent piece, and lands directly behind it", piece());
  }

  const Description& game_;
  const Position& position_;
  const std::vector<Square>& squares_;
  std::vector<RoutedMove> legal_;
  Progress progress_;
};

}  // namespace

Progress follow_jumps(RuleSet rules, const Position& position, const std::vector<Square>& squares) {
  Progress progress{{squares.front(), squares.front()}, 1};
  for (; progress.squares < squares.size(); ++progress.squares) {
    const std::vector<Jumper> jumps = rules.jumps(position, progress.jumper);
    const auto jump = std::find_if(jumps.begin(), jumps.end(), [&](const Jumper& next) {
      return next.square == squares[progress.squares];
    });
    if (jump == jumps.end()) break;
    progress.jumper = *jump;
  }
  return progress;
}

std::string why_illegal(RuleSet rules, const Position& position,
                        const std::vector<Square>& squares) {
  const std::string_view side = side_name(position.turn);
  const std::string from = square_text(squares.front());
  if (!rules.has_move(position)) return fmt::format("the game is over: {} has no move", side);
  if (contains(position.enemy, squares.front())) {
    return fmt::format("the piece on {} is {}'s, and it is {}'s move", from,
                       side_name(opponent(position.turn)), side);
  }
  if (!contains(position.own, squares.front())) return "there is no piece on " + from;
  return Inquiry(rules, position, squares).verdict();
}

}  // namespace orloj
