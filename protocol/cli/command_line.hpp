// Reads a command's words, and writes its help. Boost.Program_options stays behind this header.
#pragma once

#include <string>
#include <vector>

#include "protocol/cli/command.hpp"

namespace orloj {

// Throws BadUsage. Every command takes --help, with which its operands may be left out.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

// `called` is how it was reached, such as "orloj tablebase build".
std::string help_text(const Command& command, const std::string& called);

}  // namespace orloj
