// A file that the build has put inside the executable.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace orloj {

struct EmbeddedFile {
  std::string_view name;  // its path below the embedded folder
  std::string_view bytes;
};

inline std::optional<std::string_view> find_file(std::span<const EmbeddedFile> files,
                                                 std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  return std::nullopt;
}

}  // namespace orloj
