#include "protocol/api/search_stream.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "engine/tablebase/tablebases.hpp"
#include "protocol/api/position_json.hpp"
#include "protocol/api/verdict_json.hpp"
#include "protocol/host/draw_offers.hpp"
#include "protocol/host/shown_line.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMaxTabNameBytes = 64;
constexpr std::int64_t kMaxClockMilliseconds = 24 * 3600 * 1000;
// Shallow depths pass faster than anyone can read, and drawing them would slow the search.
constexpr Milliseconds kReportInterval{200};

struct PageSearch {
  Game game;
  Limits limits;
  int lines;
  int level;
  std::string tab;
};

Limits limits_in(const PageJson& request) {
  Limits limits;
  // The page names a level when it asks for a move in a game.
  limits.analysis = limits.finds_progress = !request.contains("level");
  limits.movetime =
      Milliseconds(number_field(request, "movetime", 1, kMaxPageSearchTime.count(), 1000));
  if (request.contains("left")) {
    limits.clock =
        Clock{Milliseconds(number_field(request, "left", 0, kMaxClockMilliseconds, 0)),
              Milliseconds(number_field(request, "increment", 0, kMaxClockMilliseconds, 0)),
              std::nullopt};
  }
  return limits;
}

PageJson line_json(const Game& game, const Line& line) {
  PageJson entry = white_score_json(game.position().turn, line.score, line.chances);
  entry["exact"] = line.from_tables;
  entry["spoiled"] = line.is_spoiled;
  entry["uncertain"] = is_uncertain_win(line.score);
  entry["steps"] =
      steps_json(game.rules(), game.position(), without_shuffling(game.position(), line));
  return entry;
}

// The most pieces that they cover; null if they are switched off.
PageJson tablebases_json(const EngineOptions& options) {
  return options.tablebases() ? PageJson(options.tablebases()->max_pieces()) : PageJson();
}

std::string report_line(const EngineOptions& options, const Game& game, const SearchReport& report,
                        bool done) {
  PageJson lines = PageJson::array();
  for (const Line& line : report.lines) lines.push_back(line_json(game, line));
  return json_line({{"depth", report.depth},
                    {"nodes", report.nodes},
                    {"nps", report.nodes_per_second()},
                    {"lines", lines},
                    {"progress", report.progress ? line_json(game, *report.progress) : PageJson()},
                    {"tablebases", tablebases_json(options)},
                    {"done", done}});
}

void prepare(PooledEngine& pooled, const PageSearch& search) {
  pooled.options.set_rules(search.game.rules());
  pooled.engine.settings().multi_pv = search.lines;
  pooled.engine.settings().level = search.level;
  pooled.engine.settings().opponent_is_human = true;
  // A Level must not learn from analysis, nor analysis from a Level's misjudgements. Clearing also
  // draws new misjudgements, which makes each game differ from the last.
  const std::string owner = fmt::format("{} {}", search.game.rules().name(), search.level);
  const bool opens_game = search.level < kFullStrength && search.game.moves().size() < 2;
  if (std::exchange(pooled.tt_owner, owner) != owner || opens_game) pooled.engine.clear();
}

void run_page_search(PooledEngine& pooled, const PageSearch& search, const LineSink& send,
                     const std::atomic<bool>& stop) {
  SearchControl control(&stop);
  std::optional<std::chrono::microseconds> last_sent;
  const auto send_throttled = [&](const SearchReport& report) {
    if (last_sent && report.time - *last_sent < kReportInterval) return;
    last_sent = report.time;
    send(report_line(pooled.options, search.game, report, false));
  };
  const SearchReport report =
      pooled.engine.search(search.game, search.limits, control, send_throttled);
  send(report_line(pooled.options, search.game, report, true));
}

}  // namespace

LineStream search_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(request, {"tab", "variant", "fen", "moves", "lines", "level",
                                                 "movetime", "left", "increment"});
  PageSearch search{
      game_in(fields, engines.draw_settings()), limits_in(fields),
      static_cast<int>(number_field(fields, "lines", 1, kMaxPageLines, 1)),
      static_cast<int>(number_field(fields, "level", 1, kFullStrength, kFullStrength)),
      tab_in(fields)};
  return
      [&engines, search = std::move(search)](const LineSink& send, const std::atomic<bool>& stop) {
        engines.with_engine(search.tab, [&](PooledEngine& pooled) {
          prepare(pooled, search);
          run_page_search(pooled, search, send, stop);
        });
      };
}

LineStream draw_offer_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(request, {"tab", "variant", "fen", "moves"});
  return [&engines, game = game_in(fields, engines.draw_settings()), tab = tab_in(fields)](
             const LineSink& send, const std::atomic<bool>& stop) {
    engines.with_engine(tab, [&](PooledEngine& pooled) {
      Engine& engine = pooled.for_study(game.rules());
      engine.settings().opponent_is_human = true;
      const bool accepts = accepts_draw(engine, game, opponent(game.position().turn), &stop);
      send(json_line({{"accepts", accepts}, {"done", true}}));
    });
  };
}

std::string tab_in(const PageJson& request) {
  std::string tab = text_field(request, "tab");
  if (tab.empty() || tab.size() > kMaxTabNameBytes) {
    throw BadInput(msg::kBadTab, kMaxTabNameBytes);
  }
  return tab;
}

}  // namespace orloj
