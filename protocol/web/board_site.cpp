#include "protocol/web/board_site.hpp"

#include <algorithm>
#include <span>

#include "engine/platform/embedded_file.hpp"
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

}  // namespace

BoardSite::BoardSite(std::uint16_t port, Api& api) : api_(api) {
  const std::string suffix = port == kDefaultHttpPort ? "" : ":" + std::to_string(port);
  hosts_ = {"127.0.0.1" + suffix, "localhost" + suffix};
}

std::optional<Reply> BoardSite::refusal(const HttpRequest& head) const {
  const std::string host = lower_case(head.host);
  if (std::ranges::find(hosts_, host) == hosts_.end()) {
    return error_reply(Reply::Status::kForbidden, {msg::kWrongHost, address()});
  }
  if (head.origin && *head.origin != "http://" + host) {
    return error_reply(Reply::Status::kForbidden, {msg::kWrongOrigin});
  }
  // A browser sends the Origin with every POST, but not with every GET.
  const bool is_api = head.target.starts_with(kApiPrefix);
  if (is_api ? head.method != "POST" : head.method != "GET" && head.method != "HEAD") {
    return error_reply(Reply::Status::kMethodNotAllowed,
                       {msg::kWrongMethod, is_api ? "POST" : "GET"});
  }
  return std::nullopt;
}

std::size_t BoardSite::body_megabytes(std::string_view target) {
  return orloj::body_megabytes(take_prefix(target, kApiPrefix) ? target : "");
}

Reply BoardSite::answer(const HttpRequest& request, const IsAbandoned& is_abandoned) const {
  std::string_view route = request.target;
  if (take_prefix(route, kApiPrefix)) return api_.call(route, request.body, is_abandoned);
  std::string_view path = take_until(route, '?');
  if (path == "/") path = "/index.html";
  const auto bytes = take_prefix(path, "/") ? find_file(board_page_files(), path) : std::nullopt;
  if (bytes) return {.body = std::string(*bytes), .content_type = content_type_of(path)};
  return error_reply(Reply::Status::kNotFound, {msg::kNoSuchPage});
}

}  // namespace orloj
