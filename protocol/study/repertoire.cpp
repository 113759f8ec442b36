#include "protocol/study/repertoire.hpp"

#include <algorithm>
#include <map>

#include "protocol/review/review.hpp"

namespace orloj {
namespace {

// A line goes on while it has two games and this share of all, but for its first plies.
constexpr std::size_t kOneGameIn = 16;
constexpr std::size_t kPliesAlwaysShown = 2;
constexpr std::size_t kLongestRepertoireLine = 12;

constexpr std::size_t kOpeningPlies = 20;
// Beyond the book only the commonest moves are judged.
constexpr std::size_t kMostSearchedMoves = 60;
constexpr std::int64_t kDepartureNodes = 60'000;

GameSelection games_of(const std::vector<GameVisit>& visits) {
  GameSelection games;
  for (const GameVisit& visit : visits) games.push_back(visit.game);
  return games;
}

// A line is listed where its games part, or where it ends.
void add_lines(std::vector<RepertoireLine>& lines, const RepertoireLine& line,
               const GameSelection& games, RuleSet rules, const Position& position,
               std::size_t all_games) {
  const Exploration found = explore(games, rules, position, nullptr);
  const std::size_t least =
      std::max<std::size_t>(line.moves.size() < kPliesAlwaysShown ? 1 : 2, all_games / kOneGameIn);
  std::vector<ExploredMove> moves = found.moves;
  std::erase_if(moves, [&](const ExploredMove& move) {
    return move.played.games < least || line.moves.size() == kLongestRepertoireLine;
  });
  const bool all_go_on = moves.size() == 1 && moves[0].played.games == line.counts.games;
  if (!all_go_on && !line.moves.empty()) lines.push_back(line);
  for (const ExploredMove& move : moves) {
    const Position next = position.after(move.move);
    RepertoireLine longer{line.moves, all_go_on ? line.shared : line.moves.size(), move.played};
    longer.moves.push_back(move.move);
    std::vector<GameVisit> followers = found.visits;
    std::erase_if(followers, [&](const GameVisit& visit) {
      const std::vector<Key>& keys = visit.game->keys;
      return visit.ply + 1 == keys.size() || keys[visit.ply + 1] != key_of(next);
    });
    add_lines(lines, longer, games_of(followers), rules, next, all_games);
  }
}

class DepartureFinder {
 public:
  DepartureFinder(RuleSet rules, Engine& engine, const std::atomic<bool>* cancel)
      : rules_(rules), engine_(engine), cancel_(cancel) {}

  std::vector<Departure> find(const std::vector<GameVisit>& visits, Colour side) {
    std::vector<std::vector<Choice*>> choices_by_game;
    choices_by_game.reserve(visits.size());
    for (const GameVisit& visit : visits) choices_by_game.push_back(choices_in(visit, side));
    std::vector<Choice*> commonest;
    commonest.reserve(choices_.size());
    for (auto& [keys, choice] : choices_) commonest.push_back(&choice);
    std::ranges::stable_sort(commonest, [](const Choice* one, const Choice* other) {
      return std::pair(other->games, one->departure.example.ply) <
             std::pair(one->games, other->departure.example.ply);
    });
    for (Choice* choice : commonest) choice->is_unsound = judge(choice->departure);

    for (std::size_t game = 0; game < visits.size(); ++game) {
      const auto first = std::ranges::find_if(choices_by_game[game], &Choice::is_unsound);
      if (first != choices_by_game[game].end())
        (*first)->departure.counts.add(visits[game].game->result);
    }
    std::vector<Departure> departures;
    for (const Choice* choice : commonest) {
      if (choice->departure.counts.games > 0) departures.push_back(choice->departure);
    }
    std::ranges::stable_sort(departures, std::greater(),
                             [](const Departure& departure) { return departure.counts.games; });
    return departures;
  }

 private:
  struct Choice {
    Departure departure;
    std::size_t games = 0;
    bool is_unsound = false;
  };

  std::vector<Choice*> choices_in(const GameVisit& visit, Colour side) {
    std::vector<Choice*> choices;
    const CollectedGame& game = *visit.game;
    Position position = game.start;
    std::size_t ply = 0;
    for (const Move& move : game.moves(visit.ply + kOpeningPlies)) {
      const std::vector<Move> legal = rules_.legal_moves(position);
      // The other rule set of the family may have allowed it.
      if (std::ranges::find(legal, move) == legal.end()) break;
      if (ply >= visit.ply && position.turn == side && legal.size() > 1) {
        const Choice first{{{&game, ply}, position, move, move, 0, false, {}}};
        const std::pair keys(game.keys[ply], game.keys[ply + 1]);
        ++choices.emplace_back(&choices_.try_emplace(keys, first).first->second)->games;
      }
      position = position.after(move);
      ++ply;
    }
    return choices;
  }

  Line searched(const Position& position, const std::vector<Move>& only) {
    Limits limits;
    limits.analysis = true;
    limits.nodes = kDepartureNodes;
    limits.only = only;
    SearchControl control(cancel_);
    return engine_.search(Game(rules_, position), limits, control).lines.at(0);
  }

  // Fills in the better move, and returns whether it is clearly so.
  bool judge(Departure& departure) {
    const Position& position = departure.position;
    const Book* book = engine_.book(rules_);
    std::vector<BookMove> moves = book != nullptr ? book->moves(position) : std::vector<BookMove>();
    departure.is_by_book = !moves.empty();
    if (moves.empty()) {
      if (searches_++ >= kMostSearchedMoves) return false;
      engine_.clear();
      const Line best = searched(position, {});
      if (best.moves[0] == departure.played) return false;
      moves = {{best.moves[0], best.score},
               {departure.played, searched(position, {departure.played}).score}};
    }
    const Score played = std::ranges::find(moves, departure.played, &BookMove::move)->score;
    departure.better = moves[0].move;
    departure.cost = std::min(moves[0].score - played, kMaxEval);
    const auto percent = [&](Score score) {
      return 100 * engine_.chances(rules_, position, score).expectation();
    };
    return percent(moves[0].score) - percent(played) >= kInaccuracyLoss;
  }

  RuleSet rules_;
  Engine& engine_;
  const std::atomic<bool>* cancel_;
  std::map<std::pair<Key, Key>, Choice> choices_;
  std::size_t searches_ = 0;
};

}  // namespace

Repertoire repertoire_of(const GameSelection& games, Colour side, RuleSet rules,
                         const Position& position, Engine& engine,
                         const std::atomic<bool>* cancel) {
  const Exploration found = explore(games, rules, position, nullptr);
  Repertoire repertoire{
      found.counts, {}, DepartureFinder(rules, engine, cancel).find(found.visits, side)};
  add_lines(repertoire.lines, {{}, 0, found.counts}, games_of(found.visits), rules, position,
            found.counts.games);
  return repertoire;
}

}  // namespace orloj
