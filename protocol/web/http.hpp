// Requests and replies as plain values, so that only the server needs an HTTP library.
#pragma once

#include <optional>
#include <string>

#include "protocol/api/reply.hpp"

namespace orloj {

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
  std::string target;  // the path and the query
  std::string host;    // empty unless there is exactly one
  std::optional<std::string> origin;
  std::string body;
};

struct HttpReply {
  HttpStatus status = HttpStatus::kOk;
  std::string content_type;
  std::string body = {};
  LineStream stream = {};  // in place of the body
};

}  // namespace orloj
