// What the JSON API answers: one line of JSON, or a stream of them.
#pragma once

#include <atomic>
#include <functional>
#include <string>

namespace orloj {

// Takes one line of JSON, with its line end.
using LineSink = std::function<void(std::string line)>;

// Work that takes time. It blocks, so its caller chooses the thread, and ends early once `stop` is
// true. Its last line has `done` or `error`; a review that was stopped has no such line.
using LineStream = std::function<void(const LineSink& send, const std::atomic<bool>& stop)>;

struct ApiReply {
  enum class Status { kOk, kBadRequest, kNoSuchRoute, kFailure };

  Status status = Status::kOk;
  std::string json = {};
  LineStream stream = {};  // in place of `json`; it does not throw
};

}  // namespace orloj
