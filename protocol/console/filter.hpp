// Passes bytes through another program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orloj {

// The program is looked for in PATH, and no shell sees the words. Nothing if it cannot be run, or
// fails.
std::optional<std::string> run_filter(std::vector<std::string> command, std::string_view input);

// The system's part: whether it succeeded, with these descriptors as its standard input and output.
bool run_program(char* const* arguments, int input, int output);

}  // namespace orloj
