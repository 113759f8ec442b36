// A command's results go to standard output, and its messages to standard error.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/eval/score.hpp"

namespace orloj {

// Keeps its fields in the order in which they were added.
using Json = nlohmann::ordered_json;

// These three flush, and throw std::system_error if the text cannot be written.
void print(std::string_view text);
void print_line(std::string_view line);
// One object on one line.
void print_json(const Json& object);

// {"cp": 23} or {"mate": -3}
Json score_json(Score score);

// "orloj: ..." on one line of standard error, made safe for a terminal.
void print_message(std::string_view message);

// Whole lines that fit a terminal. The text goes on from `line`, and no word stands before
// `indent`.
std::string wrapped(std::string line, std::string_view text, std::size_t indent);

}  // namespace orloj
