// Speaks UCI and UGI with a host.
#pragma once

#include <iosfwd>
#include <string_view>

#include "protocol/console/host_lines.hpp"

namespace orloj {

// "Orloj 1.0.0"
std::string_view name_and_version();

// Returns after `quit` or the end of input, once every answer has been sent.
void speak_uci(HostInput& input, std::ostream& output);

}  // namespace orloj
