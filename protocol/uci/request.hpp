// A host's line as a command, parsed as far as it can be before its turn comes.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/host/background_search.hpp"
#include "protocol/host/host_lines.hpp"
#include "protocol/uci/go.hpp"

namespace orloj::uci {

// A command that takes time, and the means to end it.
struct SearchTask : BackgroundSearch::Control {
  GoParameters go;
  bool has_limit = true;
  std::optional<Instant> received;  // set if it did not have to wait its turn

  bool needs_stop() const { return !has_limit || search.is_pondering(); }
};

struct Request {
  std::string name;  // in lower case
  std::string arguments;
  std::string error;                 // of the line as a whole
  std::shared_ptr<SearchTask> task;  // for `go` and `bench`
};

Request parse_request(HostLine line);

}  // namespace orloj::uci
