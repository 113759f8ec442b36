// The browser board's routes: the embedded page, and the questions that it asks the engine.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/http.hpp"

namespace orloj {

// It keeps no game: each request brings its own. None can name a file or set an engine option.
class BoardSite : public Site {
 public:
  // A page opens with `rules` if it has no game to go back to, or if they were asked for.
  BoardSite(std::uint16_t port, EnginePool& engines, RuleSet rules, bool rules_were_asked_for);

  std::string address() const { return "http://" + hosts_.front() + "/"; }

  // A foreign Host is a web site that has pointed its own name at this machine, and a foreign
  // Origin is one that calls from its own page.
  std::optional<HttpReply> refusal(const HttpRequest& head) const override;
  HttpReply answer(const HttpRequest& request) override;
  HttpReply error(HttpStatus status, const std::string& cause) const override;

 private:
  HttpReply page_file(const std::string& path) const;
  HttpReply answer_question(const HttpRequest& request);

  std::vector<std::string> hosts_;
  EnginePool& engines_;
  std::string about_;
};

}  // namespace orloj
