// Requests and replies as plain values, so that only the server needs an HTTP library.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace orloj {

inline constexpr std::size_t kMaxBodyMegabytes = 8;

enum class HttpStatus {
  kOk = 200,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kMethodNotAllowed = 405,
  kTooLarge = 413,
  kHeaderTooLarge = 431,
  kFailure = 500,
  kBusy = 503,
};

struct HttpRequest {
  std::string method;
  std::string path;
  std::string query;  // what follows the question mark
  std::string host;   // empty unless there is exactly one
  std::optional<std::string> origin;
  std::string body;
};

// Carries a reply that is sent bit by bit. Any thread may use it.
struct Feed {
  std::function<void(std::string text)> send;
  // Becomes true once nobody listens: the tab was closed, or the page has moved on.
  const std::atomic<bool>* abandoned;
};

struct HttpReply {
  HttpStatus status = HttpStatus::kOk;
  std::string content_type;
  std::string body = {};
  // In place of the body. It runs on a thread of its own, and must not throw.
  std::function<void(const Feed&)> stream = {};
};

// What a server serves. Many threads call it at once.
class Site {
 public:
  virtual ~Site() = default;

  // Judges a request before its body is read. Empty to let it in.
  virtual std::optional<HttpReply> refusal(const HttpRequest& head) const = 0;
  virtual HttpReply answer(const HttpRequest& request) = 0;
  virtual HttpReply error(HttpStatus status, const std::string& cause) const = 0;
};

}  // namespace orloj
