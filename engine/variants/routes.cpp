#include "engine/variants/routes.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_set>

namespace orloj {
namespace {

enum class Wanted { kEveryRoute, kFirstRoute };

int text_rank(Square square) { return file_of(square) * 8 + rank_of(square); }

// Follows the captures of one piece in the order of their text.
class RouteWalk {
 public:
  RouteWalk(RuleSet rules, const Position& position, Wanted wanted, Bitboard victims,
            std::vector<RoutedMove>& found)
      : rules_(rules), position_(position), wanted_(wanted), victims_(victims), found_(found) {}

  void follow(const Jumper& jumper) {
    if ((jumper.captured & ~victims_) != 0) return;
    if (wanted_ == Wanted::kFirstRoute && count(jumper.captured) > 1 &&
        !seen_.insert(jumper.captured | bit(jumper.square)).second) {
      return;
    }
    route_.push_back(jumper.square);
    std::vector<Jumper> jumps = rules_.jumps(position_, jumper);
    if (jumps.empty()) {
      found_.push_back(
          {make_move(jumper.start, jumper.square, jumper.captured, jumper.crowned), route_});
    }
    std::sort(jumps.begin(), jumps.end(), [](const Jumper& left, const Jumper& right) {
      return text_rank(left.square) < text_rank(right.square);
    });
    for (const Jumper& next : jumps) follow(next);
    route_.pop_back();
  }

 private:
  RuleSet rules_;
  const Position& position_;
  Wanted wanted_;
  Bitboard victims_;  // a route that takes any other piece is dropped
  std::vector<RoutedMove>& found_;
  Route route_;
  std::unordered_set<Bitboard> seen_;
};

std::vector<Route> find_routes(RuleSet rules, const Position& position, const Move& move,
                               Wanted wanted) {
  if (count(move.captured) <= 1) return {{move.from, move.to}};
  std::vector<RoutedMove> found;
  RouteWalk(rules, position, wanted, move.captured, found).follow({move.from, move.from});
  std::vector<Route> routes;
  for (RoutedMove& routed : found) {
    if (routed.move == move) routes.push_back(std::move(routed.route));
  }
  assert(!routes.empty());
  return routes;
}

std::vector<RoutedMove> list_routes(RuleSet rules, const Position& position, Wanted wanted) {
  std::vector<Move> moves = rules.legal_moves(position);
  std::sort(moves.begin(), moves.end(), [](const Move& left, const Move& right) {
    return std::pair(text_rank(left.from), text_rank(left.to)) <
           std::pair(text_rank(right.from), text_rank(right.to));
  });
  std::vector<RoutedMove> found;
  for (const Move& move : moves) {
    if (!move.is_capture()) {
      found.push_back({move, {move.from, move.to}});
    } else if (found.empty() || found.back().move.from != move.from) {
      RouteWalk(rules, position, wanted, position.enemy, found).follow({move.from, move.from});
    }
  }
  return found;
}

}  // namespace

std::vector<Route> routes_of(RuleSet rules, const Position& position, const Move& move) {
  return find_routes(rules, position, move, Wanted::kEveryRoute);
}

Route route_of(RuleSet rules, const Position& position, const Move& move) {
  return find_routes(rules, position, move, Wanted::kFirstRoute).front();
}

std::vector<RoutedMove> routed_moves(RuleSet rules, const Position& position) {
  return list_routes(rules, position, Wanted::kFirstRoute);
}

std::vector<RoutedMove> all_routes(RuleSet rules, const Position& position) {
  return list_routes(rules, position, Wanted::kEveryRoute);
}

}  // namespace orloj
