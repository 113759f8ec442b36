// The search with tablebases, at so many nodes a move.
//   ending_bench VARIANT NODES FOLDER: its speed in 10-piece endings, without them and with them.
//   ending_bench VARIANT NODES FOLDER FOLDER_WITH_DTZ: the wins that it brings home with the first
//   folder, against a defence from the second.
#include <fmt/format.h>

#include "engine/engine.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/names.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {
namespace {

using SharedTablebases = std::shared_ptr<const Tablebases>;

Limits node_limit(std::int64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  return limits;
}

// From games between short searches, after a few random moves.
std::vector<Game> ten_piece_endings(RuleSet rules) {
  constexpr std::size_t kEndings = 24;
  std::mt19937_64 random(1);
  Engine engine(1);
  std::vector<Game> endings;
  while (endings.size() < kEndings) {
    Game game(rules);
    while (!game.outcome().is_over() && count(game.position().occupied()) > 10) {
      const std::vector<Move> moves = game.legal_moves();
      game.play(game.moves().size() < 6 ? moves[random() % moves.size()]
                                        : engine.search(game, node_limit(5000)).lines[0].moves[0]);
    }
    const Position& position = game.position();
    if (count(position.own) == 5 && count(position.enemy) == 5 && !rules.can_capture(position)) {
      endings.emplace_back(rules, position);
    }
  }
  return endings;
}

// The four kinds of search take turns, so that a change in the machine's speed touches all alike.
void measure_speed(RuleSet rules, const std::filesystem::path& folder, std::int64_t nodes) {
  std::array<Engine, 4> engines;
  std::array<SearchReport, 4> sums;
  for (std::size_t kind = 0; kind < engines.size(); ++kind) {
    engines[kind].settings().threads = kind < 2 ? 1 : 2;
    if (kind % 2 == 1) engines[kind].use_tablebases(std::make_shared<Tablebases>(folder, rules));
  }
  for (const Game& game : ten_piece_endings(rules)) {
    for (std::size_t kind = 0; kind < engines.size(); ++kind) {
      engines[kind].clear();
      const SearchReport report = engines[kind].search(game, node_limit(nodes));
      sums[kind].nodes += report.nodes;
      sums[kind].table_hits += report.table_hits;
      sums[kind].time += report.time;
    }
  }
  for (std::size_t kind = 0; kind < engines.size(); ++kind) {
    fmt::print("threads {}, {:7} tables: {:9} nps, {:9} tbhits in {} nodes\n",
               engines[kind].settings().threads, kind % 2 == 1 ? "with" : "without",
               sums[kind].nodes_per_second(), sums[kind].table_hits, sums[kind].nodes);
  }
}

bool is_brought_home(Game game, std::array<Engine, 2>& engines, std::int64_t nodes) {
  for (Engine& engine : engines) engine.clear();
  while (!game.outcome().is_over()) {
    game.play(engines[game.moves().size() % 2].search(game, node_limit(nodes)).lines[0].moves[0]);
  }
  return game.outcome().result != Result::kDraw;
}

void count_wins(RuleSet rules, const SharedTablebases& own, const SharedTablebases& defence,
                std::int64_t nodes) {
  constexpr int kGames = 200;
  const int limit = Game(rules).draw_limits().no_progress;
  std::array<Engine, 2> engines;
  engines[0].use_tablebases(own);
  engines[1].use_tablebases(defence);
  std::mt19937_64 random(2);
  for (const int least_dtz : {0, 15}) {
    int won = 0;
    for (int games = 0; games < kGames;) {
      const Position position = random_endgame(rules, own->max_pieces(), random);
      if (count(position.occupied()) != own->max_pieces() || rules.can_capture(position) ||
          own->probe_limited(position, limit) != LimitedWdl::kWin ||
          defence->probe_distances(position, limit).value().dtz.value() < least_dtz) {
        continue;
      }
      ++games;
      won += static_cast<int>(is_brought_home(Game(rules, position), engines, nodes));
    }
    fmt::print("wins with a DTZ of {} or more: {} of {} brought home\n", least_dtz, won, kGames);
  }
}

}  // namespace
}  // namespace orloj

int main(int argc, char** argv) try {
  if (argc != 4 && argc != 5) {
    throw std::runtime_error("usage: ending_bench VARIANT NODES FOLDER [FOLDER_WITH_DTZ]");
  }
  const orloj::RuleSet rules = orloj::parse_rule_set(argv[1]);
  const std::int64_t nodes = std::stoll(argv[2]);
  if (argc == 4) {
    orloj::measure_speed(rules, argv[3], nodes);
  } else {
    orloj::count_wins(rules, std::make_shared<orloj::Tablebases>(argv[3], rules),
                      std::make_shared<orloj::Tablebases>(argv[4], rules), nodes);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
