// The languages of the pages that Orloj writes.
#pragma once

#include <string_view>

#include "protocol/notation/words.hpp"

namespace orloj {

enum class Language { kEnglish, kCzech };

constexpr std::string_view language_code(Language language) {
  return language == Language::kCzech ? "cs" : "en";
}

// Throws BadInput, which calls the choice `name`.
inline Language parse_language(std::string_view name, std::string_view code) {
  return static_cast<Language>(choice_among(name, code, {"en", "cs"}));
}

}  // namespace orloj
