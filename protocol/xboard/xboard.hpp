// Speaks the XBoard protocol with a host.
#pragma once

#include <iosfwd>

#include "protocol/console/host_lines.hpp"

namespace orloj {

// Returns after `quit`, or at the end of input once the engine has made the move that it owes.
void speak_xboard(HostInput& input, std::ostream& output);

}  // namespace orloj
