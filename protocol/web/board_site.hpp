// What the board's server serves, and to whom: the embedded page, and the JSON API under /api/.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/api/api.hpp"

namespace orloj {

struct HttpRequest {
  std::string method;
  std::string target;  // the path and the query
  std::string host;    // empty unless there is exactly one
  std::optional<std::string> origin;
  std::string body;
};

// Many threads call it at once.
class BoardSite {
 public:
  BoardSite(std::uint16_t port, Api& api);

  std::string address() const { return "http://" + hosts_.front() + "/"; }

  // Judges a request before its body is read; nothing to let it in. A foreign Host is a web site
  // that has pointed its own name at this machine, and a foreign Origin is one that calls from its
  // own page.
  std::optional<Reply> refusal(const HttpRequest& head) const;
  static std::size_t body_megabytes(std::string_view target);
  Reply answer(const HttpRequest& request, const IsAbandoned& is_abandoned = {}) const;

 private:
  std::vector<std::string> hosts_;
  Api& api_;
};

}  // namespace orloj
