#include "protocol/uci/request.hpp"

#include <utility>

#include "protocol/notation/words.hpp"

namespace orloj::uci {

Request parse_request(HostLine line) {
  std::string_view text = line.text;
  Request request;
  request.name = lower_case(take_word(text));
  request.arguments = trimmed(text);
  if (request.name == "go" || request.name == "bench") {
    request.task = std::make_shared<SearchTask>();
  }
  if (request.name != "go") {
    request.error = std::move(line.error);
    return request;
  }
  // Even a `go` whose line was refused gets its bestmove.
  GoParameters& go = request.task->go = parse_go(line.error.empty() ? text : "movetime 0");
  if (!line.error.empty()) go.errors.push_back(std::move(line.error));
  request.task->has_limit = go.has_limit();
  if (go.ponder && !go.is_perft) request.task->search.ponder();
  return request;
}

}  // namespace orloj::uci
