#include "protocol/pages/markup.hpp"

#include <fmt/format.h>

#include "protocol/notation/words.hpp"

namespace orloj {

std::string escape_markup(std::string_view text) {
  std::string safe;
  for (const char letter : terminal_safe(text)) {
    if (std::string_view("<>&\"").find(letter) == std::string_view::npos) {
      safe += letter;
    } else {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return safe;
}

}  // namespace orloj
