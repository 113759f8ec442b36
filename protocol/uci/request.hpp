// A host's line as a command, understood as far as it can be before its turn comes.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/search/control.hpp"
#include "engine/search/limits.hpp"
#include "protocol/console/host_lines.hpp"

namespace orloj {

// So that a line of junk does not earn a flood of errors.
inline constexpr std::size_t kMostGoFaults = 20;

// The words of `go`. Which clock counts, and what the moves mean, depends on the position.
struct GoWords {
  std::optional<std::int64_t> white_time, black_time, white_increment, black_increment;
  std::optional<std::int64_t> moves_to_go, movetime, depth, nodes, mate, perft;
  bool counts_leaves = false;  // has the word perft, even if with no usable depth
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> search_moves;
  std::vector<std::string> faults;  // one for each word that cannot be used

  bool has_limit() const {
    return counts_leaves ||
           (!infinite && (white_time || black_time || movetime || depth || nodes || mate));
  }
};

// A command that takes time, and the means to end it. These work before it has begun.
struct HostTask {
  GoWords go;
  bool has_limit = true;
  std::optional<Instant> asked;  // set if it did not have to wait its turn
  std::atomic<bool> stopped = false;
  SearchControl control{&stopped};

  void stop() {
    stopped = true;
    control.stop();
  }
  bool needs_stop() const { return !has_limit || control.is_pondering(); }
};

struct Request {
  std::string name;  // in lower case
  std::string arguments;
  std::string fault;               // of the line as a whole
  std::unique_ptr<HostTask> task;  // for `go` and `bench`
};

Request parse_request(HostLine line);

}  // namespace orloj
