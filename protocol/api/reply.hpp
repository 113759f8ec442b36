// What the JSON API answers: one line of JSON, or a stream of them.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "protocol/notation/message.hpp"

namespace orloj {

// Takes one line of JSON, with its line end.
using LineSink = std::function<void(std::string line)>;

// Work that takes time. It blocks, so its caller chooses the thread, and ends early once `stop` is
// true. Its last line has `done` or `error`; a review that was stopped has no such line.
using LineStream = std::function<void(const LineSink& send, const std::atomic<bool>& stop)>;

// Asked now and then during long work that is no stream: has its caller given up?
using IsAbandoned = std::function<bool()>;

struct Reply {
  // HTTP's codes.
  enum class Status {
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

  Status status = Status::kOk;
  std::string body = {};
  std::string content_type = "application/json";
  LineStream stream = {};  // in place of the body; it does not throw
};

Reply error_reply(Reply::Status status, const Message& cause);

}  // namespace orloj
