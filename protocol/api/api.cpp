#include "protocol/api/api.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/api/pdn_json.hpp"
#include "protocol/api/position_json.hpp"
#include "protocol/api/print_json.hpp"
#include "protocol/api/puzzle_json.hpp"
#include "protocol/api/review_stream.hpp"
#include "protocol/api/search_stream.hpp"
#include "protocol/api/solve_stream.hpp"
#include "protocol/api/tablebase_stream.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// The rule sets, and the limits of what the page may ask for.
std::string about_answer(RuleSet default_rules, bool rules_were_asked_for) {
  PageJson variants = PageJson::array();
  for (const RuleSet rules : RuleSet::all()) {
    variants.push_back({{"name", rules.name()},
                        {"title", rules.description().title},
                        {"start", fen_text(rules.start())},
                        {"squares", square_texts(rules.description().squares)},
                        {"small_tablebases", small_tablebase_pieces(rules.description())}});
  }
  return json_line({{"variants", variants},
                    {"variant", default_rules.name()},
                    {"insists", rules_were_asked_for},
                    {"levels", kFullStrength},
                    {"lines", kMaxPageLines},
                    {"movetime", kMaxPageSearchTime.count()},
                    {"megabytes", kMaxBodyMegabytes},
                    {"collection_megabytes", kMaxCollectionMegabytes}});
}

Reply streamed(LineStream work) {
  const auto report_failure = [work = std::move(work)](const LineSink& send,
                                                       const std::atomic<bool>& stop) {
    try {
      work(send, stop);
    } catch (const std::exception& failure) {
      send(error_line(message_of(failure)));
    }
  };
  return {.content_type = "application/x-ndjson", .stream = report_failure};
}

}  // namespace

Api::Api(EnginePool& engines, RuleSet rules, bool rules_were_asked_for)
    : engines_(engines), about_(about_answer(rules, rules_were_asked_for)) {}

Reply error_reply(Reply::Status status, const Message& cause) {
  return {status, error_line(cause)};
}

// A new route is a line here.
Reply Api::call(std::string_view route, std::string_view body,
                const IsAbandoned& is_abandoned) try {
  std::string_view query = route;
  const std::string_view name = take_until(query, '?');
  if (name == "about") return {.body = about_};
  if (name == "position") return {.body = position_answer(body, engines_.draw_settings())};
  if (name == "search") return streamed(search_stream(body, engines_));
  if (name == "review") return streamed(review_stream(body, engines_));
  if (name == "solve") return streamed(solve_stream(body, engines_));
  if (name == "tablebases/build") return streamed(tablebase_stream(body, engines_));
  if (name == "draw") return streamed(draw_offer_stream(body, engines_));
  if (name == "review/page") return streamed(review_page_stream(body, engines_));
  if (name == "diagram") return {.body = diagram_answer(body)};
  if (name == "explorer") return {.body = explorer_.answer(body)};
  if (name == "explorer/load") return {.body = explorer_.load(body, query, is_abandoned)};
  if (name == "explorer/game") return {.body = explorer_.game(body)};
  if (name == "explorer/player") return streamed(explorer_.repertoire_stream(body));
  if (name == "puzzles") return {.body = puzzles_answer(body)};
  if (name == "puzzles/find") return streamed(puzzle_stream(body, query, engines_));
  if (name == "puzzles/worksheet") return {.body = worksheet_answer(body)};
  if (name == "pdn/list") return {.body = pdn_list_answer(body, query, is_abandoned)};
  if (name == "pdn/read") return {.body = pdn_read_answer(body, query, is_abandoned)};
  if (name == "pdn/write") return {.body = pdn_write_answer(body, engines_.draw_settings())};
  return error_reply(Reply::Status::kNotFound, {msg::kNoSuchRoute});
} catch (const BadInput& refusal) {
  return error_reply(Reply::Status::kBadRequest, refusal.message());
} catch (const std::exception& failure) {
  return error_reply(Reply::Status::kFailure, message_of(failure));
}

}  // namespace orloj
