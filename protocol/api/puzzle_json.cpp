#include "protocol/api/puzzle_json.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/pdn_json.hpp"
#include "protocol/api/search_stream.hpp"
#include "protocol/study/puzzle_mining.hpp"

namespace orloj {
namespace {

PageJson puzzles_json(const std::vector<Puzzle>& puzzles) {
  PageJson list = PageJson::array();
  for (const Puzzle& puzzle : puzzles) list.emplace_back(puzzle_json(puzzle));
  return list;
}

void send_puzzles(PdnReader& reader, std::size_t games, PooledEngine& pooled, const LineSink& send,
                  const std::atomic<bool>& stop) {
  PuzzleMiner miner(kDefaultPuzzleNodes, &stop);
  for (std::optional<PdnEntry> entry; !stop && (entry = reader.next());) {
    PageJson line{{"game", entry->number}};
    if (entry->fault) {
      line = fault_json(*entry);
    } else {
      Engine* const engine = &pooled.for_study(entry->game.rules);
      line["puzzles"] = puzzles_json(miner.mine({&engine, 1}, 1, [&](std::size_t, Engine&) {
        return puzzle_game_of(*entry, reader.name());
      }));
    }
    line["share"] = static_cast<double>(entry->number) / static_cast<double>(games);
    send(json_line(line));
  }
  if (!stop) send(json_line({{"done", true}}));
}

}  // namespace

std::string puzzles_answer(std::string_view request) {
  const RuleSet rules = start_in(parse_fields(request, {"variant"})).rules();
  return json_line({{"puzzles", puzzles_json(built_in_puzzles(rules))}});
}

LineStream puzzle_stream(std::string_view text, std::string_view query, EnginePool& engines) {
  std::size_t games = 0;
  for (PdnReader reader = reader_of(TextReader(text), query); reader.next_unreplayed();) ++games;
  return [&engines, games, tab = tab_in({{"tab", query_value(query, "tab")}}),
          bytes = std::string(text),
          options = std::string(query)](const LineSink& send, const std::atomic<bool>& stop) {
    PdnReader reader = reader_of(TextReader(std::string_view(bytes)), options);
    engines.with_engine(
        tab, [&](PooledEngine& pooled) { send_puzzles(reader, games, pooled, send, stop); });
  };
}

}  // namespace orloj
