// A file that the build has put inside the executable.
#pragma once

#include <string_view>

namespace orloj {

struct EmbeddedFile {
  std::string_view name;  // its path below the embedded folder
  std::string_view bytes;
};

}  // namespace orloj
