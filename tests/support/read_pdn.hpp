// Reads all the games of a text in memory.
#pragma once

#include <sstream>
#include <string_view>
#include <vector>

#include "protocol/pdn/reader.hpp"

namespace orloj {

inline std::vector<PdnEntry> read_pdn(std::string_view text, const PdnOptions& options = {}) {
  std::istringstream stream{std::string(text)};
  PdnReader reader{TextReader(stream), options};
  std::vector<PdnEntry> entries;
  while (std::optional<PdnEntry> entry = reader.next()) entries.push_back(std::move(*entry));
  return entries;
}

}  // namespace orloj
