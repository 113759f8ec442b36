#include "engine/book/book.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace orloj {
namespace {

Move mirror_image(const Move& move) {
  return make_move(first_square(mirrored(bit(move.from))), first_square(mirrored(bit(move.to))),
                   mirrored(move.captured), move.crowns);
}

struct BackedUp {
  Score score;
  int plies;
};

BackedUp best_of(const std::vector<BookMove>& moves) {
  BackedUp best{std::ranges::max(moves, {}, &BookMove::score).score, 0};
  for (const BookMove& move : moves) {
    if (move.score >= best.score - kEqualBookMargin) best.plies = std::max(best.plies, move.plies);
  }
  return best;
}

}  // namespace

std::vector<BookMove> Book::moves(const Position& position) const {
  const Position stored = stored_form(position);
  const std::vector<BookMove>* found = stored.occupied() != 0 ? entry(stored) : nullptr;
  if (found == nullptr) return {};
  std::vector<BookMove> moves = *found;
  if (!stored.repeats(position)) {
    for (BookMove& each : moves) each.move = mirror_image(each.move);
  }
  std::ranges::stable_sort(moves, std::greater(),
                           [](const BookMove& each) { return std::pair(each.score, each.plies); });
  return moves;
}

std::vector<Move> Book::line(Position position, Move move, std::size_t most_plies) const {
  std::vector<Move> line{move};
  while (line.size() < most_plies) {
    const std::vector<BookMove> next = moves(position = position.after(line.back()));
    if (next.empty()) break;
    line.push_back(next[0].move);
  }
  return line;
}

Position Book::stored_form(const Position& position) const {
  if (!rules_.description().mirror_symmetric()) return position;
  return std::ranges::min({position, position.mirror_image()}, {},
                          [](const Position& form) { return std::tuple(form.own, form.enemy); });
}

bool Book::may_hold(const Position& position) const {
  const std::vector<Move> legal = rules_.legal_moves(position);
  return position.kings == 0 && !legal.empty() && std::ranges::none_of(legal, &Move::crowns);
}

// With a stack of its own, since men that step sideways make very long paths. A move back to a
// position of the path keeps the score of its search.
void Book::back_up() {
  struct Step {
    Position position;
    std::size_t next = 0;
  };
  PositionMap<std::optional<BackedUp>> reached;
  std::vector<Step> path;
  const auto enter = [&](const Position& position) {
    if (entry(position) == nullptr || reached.find(position) != nullptr) return false;
    reached[position].reset();
    path.push_back({position});
    return true;
  };
  enter(stored_form(rules_.start()));
  while (!path.empty()) {
    Step& step = path.back();
    std::vector<BookMove>& moves = entries_[step.position];
    if (step.next == moves.size()) {
      reached[step.position] = best_of(moves);
      path.pop_back();
      continue;
    }
    BookMove& move = moves[step.next];
    const Position next = stored_form(step.position.after(move.move));
    if (enter(next)) continue;
    const std::optional<BackedUp>* later = reached.find(next);
    const bool is_known = later != nullptr && later->has_value();
    move.score = is_known ? -(*later)->score : move.searched;
    move.plies = is_known ? (*later)->plies + 1 : 0;
    ++step.next;
  }
}

}  // namespace orloj
