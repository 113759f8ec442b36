#include "protocol/web/board_site.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/platform/embedded_file.hpp"
#include "protocol/api/pdn_json.hpp"
#include "protocol/api/position_json.hpp"
#include "protocol/api/review_feed.hpp"
#include "protocol/api/search_feed.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::span<const EmbeddedFile> board_page_files();

namespace {

constexpr std::uint16_t kUnwrittenPort = 80;

std::string content_type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

HttpReply json_reply(std::string json, HttpStatus status = HttpStatus::kOk) {
  return {status, "application/json", std::move(json)};
}

HttpReply feed_reply(FeedWork work) {
  return {.content_type = "application/x-ndjson",
          .stream = [work = std::move(work)](const Feed& feed) {
            try {
              work(feed);
            } catch (const std::exception& failure) {
              feed.send(error_line(failure.what()));
            }
          }};
}

}  // namespace

BoardSite::BoardSite(std::uint16_t port, EnginePool& engines, RuleSet rules,
                     bool rules_were_asked_for)
    : engines_(engines), about_(about_answer(rules, rules_were_asked_for)) {
  const std::string suffix = port == kUnwrittenPort ? "" : ":" + std::to_string(port);
  hosts_ = {"127.0.0.1" + suffix, "localhost" + suffix};
}

std::optional<HttpReply> BoardSite::refusal(const HttpRequest& head) const {
  const std::string host = lower_case(head.host);
  if (std::find(hosts_.begin(), hosts_.end(), host) == hosts_.end()) {
    return error(HttpStatus::kForbidden, "the board answers only at " + address());
  }
  if (head.origin && *head.origin != "http://" + host) {
    return error(HttpStatus::kForbidden, "the board answers only its own page");
  }
  // A browser sends the Origin with every POST, but not with every GET.
  const bool is_question = head.path.starts_with("/api/");
  if (is_question ? head.method != "POST" : head.method != "GET" && head.method != "HEAD") {
    return error(HttpStatus::kMethodNotAllowed, is_question ? "use POST" : "use GET");
  }
  return std::nullopt;
}

HttpReply BoardSite::answer(const HttpRequest& request) {
  try {
    return request.method == "POST" ? answer_question(request) : page_file(request.path);
  } catch (const BadInput& refused) {
    return error(HttpStatus::kBadRequest, refused.what());
  } catch (const std::exception& failure) {
    return error(HttpStatus::kFailure, failure.what());
  }
}

HttpReply BoardSite::error(HttpStatus status, const std::string& cause) const {
  return json_reply(error_line(cause), status);
}

HttpReply BoardSite::page_file(const std::string& path) const {
  const std::string wanted = path == "/" ? "/index.html" : path;
  for (const EmbeddedFile& file : board_page_files()) {
    if (wanted == "/" + std::string(file.name)) {
      return {HttpStatus::kOk, content_type_of(file.name), std::string(file.bytes)};
    }
  }
  return error(HttpStatus::kNotFound, "there is no such page");
}

HttpReply BoardSite::answer_question(const HttpRequest& request) {
  const std::string& path = request.path;
  const std::string& body = request.body;
  if (path == "/api/about") return json_reply(about_);
  if (path == "/api/position") return json_reply(position_answer(body, engines_.draw_plies()));
  if (path == "/api/search") return feed_reply(search_feed(body, engines_));
  if (path == "/api/review") return feed_reply(review_feed(body, engines_));
  if (path == "/api/pdn/list") return json_reply(pdn_list_answer(body, request.query));
  if (path == "/api/pdn/read") return json_reply(pdn_read_answer(body, request.query));
  if (path == "/api/pdn/write") return json_reply(pdn_write_answer(body, engines_.draw_plies()));
  return error(HttpStatus::kNotFound, "there is no such question");
}

}  // namespace orloj
