// The target for the browser board's requests, which go straight to the site with no socket.
#include <nlohmann/json.hpp>

#include "protocol/notation/words.hpp"
#include "protocol/web/board_site.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/read_pdn.hpp"

namespace orloj {
namespace {

// "METHOD PATH?QUERY [HOST [ORIGIN]]" on a line, and then the body.
HttpRequest request_in(std::string_view input) {
  std::string_view head = take_line(input);
  HttpRequest request;
  request.method = take_word(head);
  request.target = take_word(head);
  request.host = trimmed(head).empty() ? "localhost" : take_word(head);
  if (!trimmed(head).empty()) request.origin = take_word(head);
  request.body = input;
  return request;
}

void promise_sound_stream(const Reply& reply) {
  const std::atomic<bool> abandoned = true;
  std::string text;
  reply.stream([&](const std::string& more) { text += more; }, abandoned);
  for (std::string_view rest = text; !rest.empty();) {
    promise(!nlohmann::json::parse(take_line(rest)).contains("error"), "a stream has no error",
            text);
  }
}

void promise_saved_game_opens(const std::string& text) {
  const std::vector<PdnEntry> games = read_pdn(text);
  promise(games.size() == 1 && !games[0].fault, "a saved game can be opened", text);
}

}  // namespace

void fuzz_board(std::string_view input) {
  static EnginePool engines(
      [](EngineOptions& options) {
        options.set("Hash", "1");
        options.set("EvalFile", "<none>");
      },
      [](EngineOptions&) {});
  static Api api(engines, RuleSet(), false);
  static const BoardSite site(80, api);
  const HttpRequest request = request_in(input);
  if (site.refusal(request)) return;
  const std::string host = lower_case(request.host);
  promise(host == "localhost" || host == "127.0.0.1", "a foreign host is refused");
  const Reply reply = site.answer(request);
  promise(reply.status != Reply::Status::kFailure, "a bad request is refused as one", reply.body);
  if (reply.stream) return promise_sound_stream(reply);
  if (reply.content_type != "application/json") return;
  const auto answer = nlohmann::json::parse(reply.body);
  promise(answer.contains("error") == (reply.status != Reply::Status::kOk),
          "an error has its cause");
  if (answer.contains("pdn")) promise_saved_game_opens(answer["pdn"].get<std::string>());
}

}  // namespace orloj
