#include "protocol/study/puzzle_mining.hpp"

#include <algorithm>
#include <random>

#include "engine/platform/threads.hpp"
#include "protocol/review/difficulty.hpp"
#include "protocol/review/review.hpp"
#include "protocol/study/playout.hpp"

namespace orloj {
namespace {

// Expected results in percent. Between the bands lies a margin for what a longer search may find.
constexpr int kLeastWinning = 88;
constexpr int kMostNotWinning = 60;
constexpr int kLeastSaving = 44;
constexpr int kMostLosing = 10;
// In an ending the curves are steep, and a small difference would do.
constexpr Score kLeastPuzzleGap = 70;

// Shorter searches come first, with this part of the nodes, and let in what is this near the bands.
struct Sieve {
  int one_in;
  int slack;
};
constexpr std::array<Sieve, 3> kSieves{{{100, 12}, {12, 5}, {1, 0}}};
// An ending hides slow wins, so its first move is checked once more, with more nodes.
constexpr int kMostEndingPieces = 12;
constexpr int kEndingNodesFactor = 4;
// Each move of a playout gets this part of the nodes.
constexpr int kPlayoutOneIn = 15;

constexpr std::size_t kMostQuietSolutionPlies = 5;
constexpr std::size_t kMostQuietContinuationPlies = 8;
constexpr std::size_t kMostSolutionPlies = 15;
// A move that a search sees from here on is a grade harder, and from the next another.
constexpr Depth kDeepFind = 5;
constexpr Depth kVeryDeepFind = 10;
constexpr Depth kTrivialFind = 2;

struct OnlyMove {
  std::vector<Move> line;
  bool wins;
  bool is_proved = false;
};

std::optional<OnlyMove> only_move_of(const std::vector<Line>& lines, int slack) {
  if (lines.size() < 2 || lines[0].score - lines[1].score < kLeastPuzzleGap - 2 * slack) return {};
  const double best = 100 * lines[0].chances.expectation() + slack;
  const double second = 100 * lines[1].chances.expectation() - slack;
  if (best >= kLeastWinning && second <= kMostNotWinning) return OnlyMove{lines[0].moves, true};
  if (best >= kLeastSaving && second <= kMostLosing) return OnlyMove{lines[0].moves, false};
  return {};
}

int lead_of(const Position& position, Colour side) {
  return count(position.pieces(side)) - count(position.pieces(opponent(side)));
}

class PuzzleFinder {
 public:
  PuzzleFinder(Engine& engine, RuleSet rules, std::int64_t nodes, const std::atomic<bool>* cancel)
      : engine_(engine), rules_(rules), nodes_(nodes), cancel_(cancel) {}

  // It stands alone, with no moves before it.
  std::optional<Puzzle> puzzle_at(Position position) {
    position.quiet_plies = 0;
    const Game game(rules_, position);
    if (game.legal_moves().size() < 2 || !searched_only_move(game, kSieves[0])) return {};
    std::optional<OnlyMove> only = searched_only_move(game, kSieves[1]);
    if (!only || is_trivial(game, only->line) || !(only = checked_only_move(game))) return {};
    if (!holds_in_ending(game, *only)) return {};
    const Depth depth = depth_to_find(engine_, game, only->line[0], kVeryDeepFind);
    Puzzle puzzle{rules_, position, solution_from(game, *only), {}, only->wins, only->is_proved};
    puzzle.continuation = continuation_of(puzzle);
    int choices = 0;
    for (const Move& move : puzzle.solution) {
      if (position.turn == puzzle.position.turn && rules_.legal_moves(position).size() > 1)
        ++choices;
      position = position.after(move);
    }
    puzzle.difficulty =
        std::min(choices + (depth >= kDeepFind ? 1 : 0) + (depth >= kVeryDeepFind ? 1 : 0) +
                     (is_sacrifice(only->line) ? 1 : 0),
                 kHardestPuzzle);
    return puzzle;
  }

 private:
  std::vector<Line> best_lines(const Game& game, int lines, std::int64_t nodes) {
    Limits limits;
    limits.analysis = true;
    limits.nodes = std::max<std::int64_t>(nodes, 1);
    engine_.clear();
    SearchControl control(cancel_);
    engine_.settings().multi_pv = lines;
    const SearchReport report = engine_.search(game, limits, control);
    engine_.settings().multi_pv = 1;
    return report.lines;
  }

  std::optional<OnlyMove> searched_only_move(const Game& game, Sieve sieve) {
    return only_move_of(best_lines(game, 2, nodes_ / sieve.one_in), sieve.slack);
  }

  bool holds_in_ending(const Game& game, const OnlyMove& only) {
    if (only.is_proved || count(game.position().occupied()) > kMostEndingPieces) return true;
    const auto deeper = only_move_of(best_lines(game, 2, kEndingNodesFactor * nodes_), 0);
    return deeper && deeper->wins == only.wins && deeper->line[0] == only.line[0];
  }

  // `next` is the game after one of the moves.
  bool holds_in_playout(const Game& next, bool is_solution, bool wins) {
    const Colour solver = opponent(next.position().turn);
    const Colour stronger = wins ? solver : opponent(solver);
    const double result = playout_result(engine_, next, stronger, nodes_ / kPlayoutOneIn, cancel_);
    const double percent = 100 * (wins ? result : 1 - result);
    return is_solution ? percent >= (wins ? kLeastWinning : kLeastSaving)
                       : percent <= (wins ? kMostNotWinning : kMostLosing);
  }

  // Each move's outcome is proved if that is quick, and else played out.
  std::optional<OnlyMove> checked_only_move(const Game& game) {
    std::optional<OnlyMove> only = searched_only_move(game, kSieves.back());
    if (!only) return {};
    bool are_all_proved = true;
    for (const Move& move : game.legal_moves()) {
      Game next = game.continuation();
      next.play(move);
      const std::optional<AssessedLine> proved =
          proved_line(engine_, next, nodes_ / kSieves[1].one_in);
      are_all_proved = are_all_proved && proved;
      if (!proved) {
        if (!holds_in_playout(next, move == only->line[0], only->wins)) return {};
        continue;
      }
      const int percent = proved->assessment.percent(game.position().turn);
      const int wanted = only->wins ? 100 : 50;
      if (move == only->line[0] ? percent != wanted : percent >= wanted) return {};
    }
    only->is_proved = are_all_proved;
    return only;
  }

  // Taking the most, or stepping out of a threat.
  bool is_trivial(const Game& game, const std::vector<Move>& line) {
    const bool is_prompted =
        line[0].is_capture() || rules_.can_capture(game.position().after_pass());
    const bool offers = line.size() > 1 && line[1].is_capture() && !line[0].is_capture();
    return is_prompted && !offers && !is_sacrifice(line) &&
           depth_to_find(engine_, game, line[0], kTrivialFind) <= kTrivialFind;
  }

  // It goes on while the solver has just one way, until the gain is in hand.
  std::vector<Move> solution_from(Game game, const OnlyMove& first) {
    const auto lead = [&, side = game.position().turn] { return lead_of(game.position(), side); };
    const int first_lead = lead();
    for (std::vector<Move> line = first.line;;) {
      game.play(line[0]);
      const std::vector<Move> solution = game.moves();
      if (game.outcome().is_over() || solution.size() >= kMostSolutionPlies) return solution;
      game.play(line.size() > 1 ? line[1]
                                : best_lines(game, 1, nodes_ / kSieves[1].one_in)[0].moves[0]);
      if (game.outcome().is_over()) return solution;
      const std::vector<Move> legal = game.legal_moves();
      const bool is_in_exchange =
          legal[0].is_capture() || (game.moves().back().is_capture() && lead() < first_lead);
      const bool is_done =
          !first.wins || lead() > first_lead || solution.size() >= kMostQuietSolutionPlies;
      if (is_done && !is_in_exchange) return solution;
      if (legal.size() == 1) {
        line = legal;
        continue;
      }
      const std::optional<OnlyMove> next = checked_only_move(game);
      if (!next || next->wins != first.wins) return solution;
      line = next->line;
    }
  }

  std::vector<Move> continuation_of(const Puzzle& puzzle) {
    Game game(rules_, puzzle.position);
    for (const Move& move : puzzle.solution) game.play(move);
    const Colour side = puzzle.position.turn;
    const bool has_gained = lead_of(game.position(), side) > lead_of(puzzle.position, side);
    if (!rules_.can_capture(game.position()) && (has_gained || !puzzle.wins)) return {};
    std::vector<Move> line;
    for (bool has_taken = false; !game.outcome().is_over(); game.play(line.back())) {
      const bool is_quiet = !rules_.can_capture(game.position());
      if (is_quiet && has_taken) break;
      if (is_quiet && line.size() >= kMostQuietContinuationPlies) return {};
      line.push_back(best_lines(game, 1, nodes_ / kSieves[1].one_in)[0].moves[0]);
      has_taken = has_taken || (!is_quiet && (game.position().turn == side || !puzzle.wins));
    }
    return line;
  }

  Engine& engine_;
  RuleSet rules_;
  std::int64_t nodes_;
  const std::atomic<bool>* cancel_;
};

std::vector<Key> keys_along(const Puzzle& puzzle) {
  std::vector<Key> keys{key_of(puzzle.position)};
  Position position = puzzle.position;
  for (const Move& move : puzzle.solution) keys.push_back(key_of(position = position.after(move)));
  return keys;
}

}  // namespace

PuzzleGame puzzle_game_of(const PdnEntry& entry, const std::string& file) {
  const PdnGame& record = entry.game;
  PuzzleGame game{
      record.rules, {record.start}, {entry.number, file, record.players(), record.first_ply()}};
  for (const PdnMove& move : record.line.moves) {
    game.positions.back() = move.played_in(game.positions.back());
    game.positions.push_back(game.positions.back().after(move.move));
  }
  return game;
}

PuzzleGame self_played_game(Engine& engine, RuleSet rules, std::size_t number) {
  constexpr std::size_t kRandomPlies = 4;
  constexpr std::size_t kMostPlies = 120;
  constexpr Score kHopeless = 300;
  constexpr Depth kDeepest = 4;
  constexpr int kOneRandomMoveIn = 12;
  std::mt19937_64 random(number);
  const Style style = std::exchange(engine.settings().style, Style::kPress);
  Game game(rules);
  engine.clear();
  while (!game.outcome().is_over() && game.moves().size() < kMostPlies) {
    Limits limits;
    limits.depth = 1 + static_cast<Depth>(random() % kDeepest);
    const Line best = engine.search(game, limits).lines.at(0);
    if (best.score < -kHopeless) break;
    // One that gives nothing away at once.
    const std::vector<Move> moves = rules.sorted_moves(game.position());
    const Move any = moves[random() % moves.size()];
    const bool is_random =
        (game.moves().size() < kRandomPlies || random() % kOneRandomMoveIn == 0) &&
        !any.is_capture() && !rules.can_capture(game.position().after(any));
    game.play(is_random ? any : best.moves[0]);
  }
  engine.settings().style = style;
  return {rules, game.positions(), {number}};
}

std::vector<Puzzle> PuzzleMiner::mine(
    std::span<Engine* const> engines, std::size_t games,
    const std::function<PuzzleGame(std::size_t, Engine&)>& game_at) {
  // A chance that was missed often stands for some moves more.
  constexpr std::size_t kPliesBetweenPuzzles = 4;
  const auto is_cancelled = [&] { return cancel_ != nullptr && cancel_->load(); };
  std::vector<std::vector<Puzzle>> by_game(games);
  std::atomic<std::size_t> next = 0;
  for_each_index(engines.size(), static_cast<int>(engines.size()), [&](std::size_t worker) {
    for (std::size_t index = next++; index < games && !is_cancelled(); index = next++) {
      const PuzzleGame game = game_at(index, *engines[worker]);
      PuzzleFinder finder(*engines[worker], game.rules, nodes_, cancel_);
      for (std::size_t ply = 0; ply < game.positions.size(); ++ply) {
        std::optional<Puzzle> puzzle = finder.puzzle_at(game.positions[ply]);
        if (is_cancelled()) return;
        if (!puzzle) continue;
        puzzle->source = game.source;
        puzzle->source.ply += ply;
        ply += std::max(puzzle->solution.size(), kPliesBetweenPuzzles);
        by_game[index].push_back(std::move(*puzzle));
      }
    }
  });
  std::vector<Puzzle> puzzles;
  for (std::vector<Puzzle>& found : by_game) {
    for (Puzzle& puzzle : found) {
      if (found_.contains({puzzle.rules.index(), key_of(puzzle.position)})) continue;
      for (const Key key : keys_along(puzzle)) found_.emplace(puzzle.rules.index(), key);
      puzzles.push_back(std::move(puzzle));
    }
  }
  return puzzles;
}

}  // namespace orloj
