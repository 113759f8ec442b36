#include "protocol/cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "protocol/notation/words.hpp"

namespace orloj {

void print(std::string_view text) {
  if (!(std::cout << text << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void print_line(std::string_view line) { print(std::string(line) + '\n'); }

void print_json(const Json& object) {
  print_line(terminal_safe_json(object.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

Json score_json(Score score) {
  return is_mate(score) ? Json{{"mate", mate_moves(score)}} : Json{{"cp", score}};
}

void print_message(std::string_view message) {
  std::cerr << "orloj: " + terminal_safe(message) + '\n';
}

std::string wrapped(std::string line, std::string_view text, std::size_t indent) {
  constexpr std::size_t kColumns = 79;
  std::string lines;
  for (const std::string_view word : split_words(text)) {
    if (line.size() > indent && line.size() + 1 + word.size() > kColumns) {
      lines += line + '\n';
      line.clear();
    }
    line.resize(line.empty() ? indent : std::max(indent, line.size() + 1), ' ');
    line += word;
  }
  return lines + line + '\n';
}

}  // namespace orloj
