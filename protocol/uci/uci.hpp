// Speaks UCI and UGI with a host. The commands are listed in commands.cpp.
#pragma once

#include <iosfwd>

#include "protocol/host/host_lines.hpp"

namespace orloj {

// Returns after `quit` or the end of input, once every answer has been sent.
void run_uci(HostInput& input, std::ostream& output);

}  // namespace orloj
