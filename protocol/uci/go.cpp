#include "protocol/uci/go.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "engine/eval/score.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::uci {
namespace {

// So that a line of junk does not earn a flood of errors.
constexpr std::size_t kMaxGoErrors = 20;
// More than any position of a real game has.
constexpr std::size_t kSearchMovesAlwaysRead = 128;

struct NumberWord {
  std::string_view name;
  std::optional<std::int64_t> GoParameters::*number;
};

constexpr std::array<NumberWord, 14> kNumberWords{{
    {"wtime", &GoParameters::wtime},
    {"btime", &GoParameters::btime},
    {"winc", &GoParameters::winc},
    {"binc", &GoParameters::binc},
    {"p1time", &GoParameters::wtime},
    {"p2time", &GoParameters::btime},
    {"p1inc", &GoParameters::winc},
    {"p2inc", &GoParameters::binc},
    {"movestogo", &GoParameters::movestogo},
    {"movetime", &GoParameters::movetime},
    {"depth", &GoParameters::depth},
    {"nodes", &GoParameters::nodes},
    {"mate", &GoParameters::mate},
    {"perft", &GoParameters::perft},
}};

const NumberWord* find_number_word(std::string_view word) {
  const auto* found = std::find_if(kNumberWords.begin(), kNumberWords.end(),
                                   [&](const NumberWord& known) { return known.name == word; });
  return found == kNumberWords.end() ? nullptr : found;
}

// Takes the next word, unless it starts something new.
std::string_view take_go_value(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view value = take_word(rest);
  const std::string word = lower_case(value);
  if (find_number_word(word) != nullptr) return {};
  if (word == "infinite" || word == "ponder" || word == "searchmoves") return {};
  text = rest;
  return value;
}

// Throws BadInput, having taken from `text` what belongs to the word.
void read_go_word(GoParameters& go, std::string_view typed, std::string_view& text) {
  const std::string word = lower_case(typed);
  if (word == "infinite") {
    go.infinite = true;
  } else if (word == "ponder") {
    go.ponder = true;
  } else if (word == "searchmoves") {
    for (auto move = take_go_value(text); !move.empty(); move = take_go_value(text)) {
      go.searchmoves.emplace_back(move);
    }
    if (go.searchmoves.empty()) throw BadInput("searchmoves needs at least one move");
  } else if (const NumberWord* known = find_number_word(word)) {
    go.is_perft |= word == "perft";
    const std::string_view value = take_go_value(text);
    if (!whole_number(value)) {
      throw BadInput(fmt::format("{} needs a whole number, not {}", word, in_quotes(value)));
    }
    go.*known->number = whole_number(value);
  } else {
    throw BadInput(fmt::format("go does not know the word {}", in_quotes(typed)));
  }
}

// Over a year, and far from overflowing when the search counts in nanoseconds.
Milliseconds bounded_time(std::int64_t milliseconds) {
  return Milliseconds(std::clamp<std::int64_t>(milliseconds, 0, 40'000'000'000));
}

int bounded_count(std::int64_t number, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, most));
}

std::optional<Clock> clock_of(const GoParameters& go, Colour side) {
  const bool white = side == Colour::kWhite;
  const std::optional<std::int64_t> left = white ? go.wtime : go.btime;
  if (!left) return std::nullopt;
  const std::optional<std::int64_t> increment = white ? go.winc : go.binc;
  Clock clock{bounded_time(*left), bounded_time(increment.value_or(0)), std::nullopt};
  // Some hosts say sudden death with a count of zero.
  if (go.movestogo > 0) clock.moves_to_go = bounded_count(*go.movestogo, kMaxGamePlies);
  return clock;
}

}  // namespace

GoParameters parse_go(std::string_view text) {
  GoParameters go;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    try {
      read_go_word(go, word, text);
    } catch (const BadInput& refusal) {
      if (go.errors.size() < kMaxGoErrors) go.errors.emplace_back(refusal.what());
    }
  }
  return go;
}

Limits limits_of(const GoParameters& go, const Game& game, std::vector<std::string>& errors) {
  const Colour side = game.position().turn;
  Limits limits;
  if (go.depth) limits.depth = bounded_count(*go.depth, kMaxDepth);
  if (go.mate) limits.mate = bounded_count(*go.mate, kMaxPly);
  if (go.movetime) limits.movetime = bounded_time(*go.movetime);
  limits.nodes = go.nodes;
  limits.clock = clock_of(go, side);
  limits.infinite = go.infinite;
  if (!limits.clock && (go.wtime || go.btime)) {
    errors.push_back(fmt::format("{} is to move, but go gives only {}'s time", side_name(side),
                                 side_name(opponent(side))));
    if (!limits.has_limit()) limits.movetime = Milliseconds(0);
  }
  return limits;
}

bool is_overdue(const Limits& limits) {
  constexpr int kSharesOfClock = 20;
  if (limits.infinite || !limits.start) return false;
  const auto spent = std::chrono::steady_clock::now() - *limits.start;
  return (limits.movetime && spent >= *limits.movetime) ||
         (limits.clock && spent >= limits.clock->left / kSharesOfClock);
}

std::vector<Move> moves_to_search(const GoParameters& go, const Game& game,
                                  const std::function<bool()>& is_late,
                                  std::vector<std::string>& errors) {
  std::vector<Move> moves;
  MoveParser parser(game.rules(), game.position());
  std::unordered_set<std::string_view> seen;
  for (const std::string& text : go.searchmoves) {
    if (!seen.insert(text).second) continue;
    const bool must_hurry = seen.size() > kSearchMovesAlwaysRead && !moves.empty() && is_late();
    if (errors.size() >= kMaxGoErrors || must_hurry) {
      errors.emplace_back("the rest of searchmoves is ignored");
      break;
    }
    try {
      const Move move = parser.parse(text).move;
      if (std::find(moves.begin(), moves.end(), move) == moves.end()) moves.push_back(move);
    } catch (const BadInput& refusal) {
      errors.push_back(fmt::format("searchmoves {}: {}", in_quotes(text), refusal.what()));
    }
  }
  return moves;
}

}  // namespace orloj::uci
