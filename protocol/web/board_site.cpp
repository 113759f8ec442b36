#include "protocol/web/board_site.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "engine/platform/embedded_file.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::span<const EmbeddedFile> board_page_files();

namespace {

constexpr std::uint16_t kDefaultHttpPort = 80;
constexpr std::string_view kApiPrefix = "/api/";

std::string content_type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

HttpReply page_file(const std::string& path) {
  const std::string wanted = path == "/" ? "/index.html" : path;
  for (const EmbeddedFile& file : board_page_files()) {
    if (wanted == "/" + std::string(file.name)) {
      return {HttpStatus::kOk, content_type_of(file.name), std::string(file.bytes)};
    }
  }
  return error_reply(HttpStatus::kNotFound, {msg::kNoSuchPage});
}

HttpReply http_reply(ApiReply reply) {
  // In the order of ApiReply::Status.
  constexpr std::array kStatuses{HttpStatus::kOk, HttpStatus::kBadRequest, HttpStatus::kNotFound,
                                 HttpStatus::kFailure};
  return {kStatuses.at(static_cast<std::size_t>(reply.status)),
          reply.stream ? "application/x-ndjson" : "application/json", std::move(reply.json),
          std::move(reply.stream)};
}

}  // namespace

HttpReply error_reply(HttpStatus status, const Message& cause) {
  return {status, "application/json", error_line(cause)};
}

BoardSite::BoardSite(std::uint16_t port, Api& api) : api_(api) {
  const std::string suffix = port == kDefaultHttpPort ? "" : ":" + std::to_string(port);
  hosts_ = {"127.0.0.1" + suffix, "localhost" + suffix};
}

std::optional<HttpReply> BoardSite::refusal(const HttpRequest& head) const {
  const std::string host = lower_case(head.host);
  if (std::find(hosts_.begin(), hosts_.end(), host) == hosts_.end()) {
    return error_reply(HttpStatus::kForbidden, {msg::kWrongHost, address()});
  }
  if (head.origin && *head.origin != "http://" + host) {
    return error_reply(HttpStatus::kForbidden, {msg::kWrongOrigin});
  }
  // A browser sends the Origin with every POST, but not with every GET.
  const bool is_api = head.target.starts_with(kApiPrefix);
  if (is_api ? head.method != "POST" : head.method != "GET" && head.method != "HEAD") {
    return error_reply(HttpStatus::kMethodNotAllowed, {msg::kWrongMethod, is_api ? "POST" : "GET"});
  }
  return std::nullopt;
}

HttpReply BoardSite::answer(const HttpRequest& request) const {
  std::string_view route = request.target;
  if (take_prefix(route, kApiPrefix)) return http_reply(api_.call(route, request.body));
  return page_file(request.target.substr(0, request.target.find('?')));
}

}  // namespace orloj
