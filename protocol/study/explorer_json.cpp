#include "protocol/study/explorer_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/outcome_text.hpp"

namespace orloj {
namespace {

using StudyJson = nlohmann::ordered_json;

StudyJson with_counts(StudyJson object, const ResultCounts& counts) {
  object.update({{"games", counts.games},
                 {"white_wins", counts.white_wins},
                 {"draws", counts.draws},
                 {"black_wins", counts.black_wins}});
  return object;
}

StudyJson visit_json(const Collection& collection, const GameVisit& visit) {
  const CollectedGame& game = *visit.game;
  return {{"white", game.names[0]},
          {"black", game.names[1]},
          {"result", result_text(game.result)},
          {"event", game.event},
          {"date", game.date},
          {"file", collection.files()[game.file]},
          {"game", game.number},
          {"index", &game - collection.games().data()},
          {"ply", visit.ply}};
}

}  // namespace

std::vector<GameVisit> latest_visits(std::vector<GameVisit> visits, std::size_t most) {
  const auto end = visits.begin() + static_cast<std::ptrdiff_t>(std::min(most, visits.size()));
  std::ranges::partial_sort(visits, end, std::greater(), [](const GameVisit& visit) {
    return std::pair(visit.game->day, visit.game);
  });
  visits.erase(end, visits.end());
  return visits;
}

std::string line_to(const GameVisit& visit, std::size_t more) {
  return numbered_line(visit.game->rules, visit.game->start, visit.game->moves(visit.ply + more));
}

StudyJson exploration_json(const Collection& collection, RuleSet rules, const Position& position,
                           const Exploration& exploration, std::size_t games_listed) {
  StudyJson answer =
      with_counts({{"variant", rules.name()}, {"fen", fen_text(position)}}, exploration.counts);
  for (const char* list : {"moves", "other_moves", "move_orders", "latest_games"}) {
    answer[list] = StudyJson::array();
  }
  for (const ExploredMove& each : exploration.moves) {
    StudyJson move =
        with_counts({{"move", move_text(rules, position, each.move, MoveStyle::kWire)},
                     {"text", move_text(rules, position, each.move, MoveStyle::kPeople)}},
                    each.played);
    move["transposed"] = each.transposed;
    move["book"] = each.book ? StudyJson{{"cp", *each.book}} : StudyJson();
    answer[each.played.games > 0 ? "moves" : "other_moves"].push_back(move);
  }
  for (const MoveOrder& order : exploration.orders | std::views::take(kListedOrders)) {
    answer["move_orders"].push_back({{"text", line_to(order.example)}, {"games", order.games}});
  }
  for (const GameVisit& visit : latest_visits(exploration.visits, games_listed)) {
    answer["latest_games"].push_back(visit_json(collection, visit));
  }
  return answer;
}

StudyJson person_json(const People& people, const People::Person& person) {
  StudyJson answer{{"name", people.name(person)},
                   {"spellings", StudyJson::array()},
                   {"namesakes", people.namesakes(person)}};
  for (const People::Spelling& spelling : people.spellings(person)) {
    answer["spellings"].push_back({{"name", spelling.name}, {"games", spelling.games}});
  }
  return answer;
}

StudyJson repertoire_json(const Collection& collection, RuleSet rules, const Position& position,
                          std::size_t ply, const Repertoire& repertoire) {
  StudyJson lines = StudyJson::array();
  for (const RepertoireLine& line : repertoire.lines) {
    lines.push_back(
        with_counts({{"moves", move_texts(rules, position, line.moves, MoveStyle::kWire)},
                     {"text", numbered_line(rules, position, line.moves, ply / 2 + 1)},
                     {"shared", line.shared}},
                    line.counts));
  }
  StudyJson departures = StudyJson::array();
  for (const Departure& each : repertoire.departures | std::views::take(kListedDepartures)) {
    const auto text = [&](const Move& move, MoveStyle style) {
      return move_text(rules, each.position, move, style);
    };
    departures.push_back(with_counts({{"fen", fen_text(each.position)},
                                      {"move", text(each.played, MoveStyle::kWire)},
                                      {"better", text(each.better, MoveStyle::kWire)},
                                      {"text", line_to(each.example, 1)},
                                      {"better_text", text(each.better, MoveStyle::kPeople)},
                                      {"cost", each.cost},
                                      {"by_book", each.is_by_book},
                                      {"example", visit_json(collection, each.example)}},
                                     each.counts));
  }
  StudyJson answer = with_counts(StudyJson::object(), repertoire.counts);
  answer.update({{"lines", lines}, {"departures", departures}});
  return answer;
}

}  // namespace orloj
