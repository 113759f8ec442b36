#include "protocol/cli/output.hpp"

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
  print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void print_message(std::string_view message) {
  std::cerr << "orloj: " + terminal_safe(message) + '\n';
}

}  // namespace orloj
