// Speaks the XBoard protocol with a host. The commands are listed in commands.cpp.
#pragma once

#include <iosfwd>

#include "protocol/host/host_lines.hpp"

namespace orloj {

// Returns after `quit`, or at the end of input once the engine has made the move that it owes.
void run_xboard(HostInput& input, std::ostream& output);

}  // namespace orloj
