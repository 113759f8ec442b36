#include "protocol/uci/uci.hpp"

#include "protocol/uci/scheduler.hpp"
#include "protocol/uci/session.hpp"

namespace orloj {

std::string_view name_and_version() { return "Orloj " ORLOJ_VERSION; }

void speak_uci(HostInput& input, std::ostream& output) {
  Session session(output);
  Scheduler scheduler(session);
  while (std::optional<HostLine> line = input.next()) {
    session.log().write("<<", line->text);
    Request request = parse_request(std::move(*line));
    if (request.name == "quit") {
      scheduler.stop();
      return;
    }
    if (request.name == "stop") {
      scheduler.stop();
    } else if (request.name == "ponderhit") {
      scheduler.ponderhit();
    } else if (request.name == "isready") {
      scheduler.confirm_ready(std::move(request));
    } else {
      scheduler.submit(std::move(request));
    }
  }
}

}  // namespace orloj
