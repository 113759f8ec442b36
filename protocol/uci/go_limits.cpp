#include "protocol/uci/go_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/eval/score.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Over a year, and far from overflowing when the search counts in nanoseconds.
Milliseconds bounded_time(std::int64_t milliseconds) {
  return Milliseconds(std::clamp<std::int64_t>(milliseconds, 0, 40'000'000'000));
}

int bounded_count(std::int64_t number, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, most));
}

std::optional<Clock> clock_of(const GoWords& go, Colour side) {
  const bool white = side == Colour::kWhite;
  const std::optional<std::int64_t> left = white ? go.white_time : go.black_time;
  if (!left) return std::nullopt;
  const std::optional<std::int64_t> increment = white ? go.white_increment : go.black_increment;
  Clock clock{bounded_time(*left), bounded_time(increment.value_or(0)), std::nullopt};
  // Some hosts say sudden death with a count of zero.
  if (go.moves_to_go > 0) clock.moves_to_go = bounded_count(*go.moves_to_go, kMaxGamePlies);
  return clock;
}

std::vector<Move> moves_to_search(const GoWords& go, const Game& game,
                                  std::vector<std::string>& faults) {
  std::vector<Move> moves;
  for (const std::string& text : go.search_moves) {
    if (faults.size() == kMostGoFaults) {
      faults.emplace_back("the rest of searchmoves is ignored");
      break;
    }
    try {
      const Move move = parse_move(game.rules(), game.position(), text).move;
      if (std::find(moves.begin(), moves.end(), move) == moves.end()) moves.push_back(move);
    } catch (const BadInput& refusal) {
      faults.push_back(fmt::format("searchmoves {}: {}", in_quotes(text), refusal.what()));
    }
  }
  return moves;
}

}  // namespace

Limits limits_of(const GoWords& go, const Game& game, std::vector<std::string>& faults) {
  const Colour side = game.position().turn;
  Limits limits;
  if (go.depth) limits.depth = bounded_count(*go.depth, kMaxDepth);
  if (go.mate) limits.mate = bounded_count(*go.mate, kMaxPly);
  if (go.movetime) limits.movetime = bounded_time(*go.movetime);
  limits.nodes = go.nodes;
  limits.clock = clock_of(go, side);
  limits.infinite = go.infinite;
  limits.only = moves_to_search(go, game, faults);
  if (!limits.clock && (go.white_time || go.black_time)) {
    faults.push_back(fmt::format("{} is to move, but go gives only {}'s time", side_name(side),
                                 side_name(opponent(side))));
    if (!limits.has_limit()) limits.movetime = Milliseconds(0);
  }
  return limits;
}

}  // namespace orloj
