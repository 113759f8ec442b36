// What the PDN tests share.
#pragma once

#include <string>
#include <string_view>

#include "protocol/notation/names.hpp"
#include "protocol/pdn/writer.hpp"
#include "tests/support/read_pdn.hpp"

namespace orloj {

inline PdnOptions under(std::string_view rules) { return {.rules = parse_rule_set(rules)}; }

// The games as they are written back, with a fault's text in the place of a faulty one.
inline std::string rewritten(std::string_view text, const PdnOptions& options = {}) {
  std::string result;
  for (const PdnEntry& entry : read_pdn(text, options)) {
    result += entry.fault ? fault_text(*entry.fault) : pdn_text(entry.game);
  }
  return result;
}

inline std::string replaced(std::string text, std::string_view part, std::string_view other) {
  for (auto at = text.find(part); at != std::string::npos;
       at = text.find(part, at + other.size())) {
    text.replace(at, part.size(), other);
  }
  return text;
}

// The moves of a Czech game as they are written back, on one line.
inline std::string moves_rewritten(std::string_view text) {
  std::string whole = rewritten(text, under("czech"));
  const std::size_t tags_end = whole.find("\n\n");
  if (tags_end == std::string::npos) return whole;
  return replaced(whole.substr(tags_end + 2, whole.size() - tags_end - 4), "\n", " ");
}

}  // namespace orloj
