#include "protocol/xboard/xboard.hpp"

#include <utility>

#include "protocol/xboard/session.hpp"

namespace orloj {

void run_xboard(HostInput& input, std::ostream& output) {
  xboard::Session session(output);
  while (std::optional<HostLine> line = input.next()) {
    if (line->text == "quit") return;
    session.receive(std::move(*line));
  }
  session.wait_for_move();
}

}  // namespace orloj
