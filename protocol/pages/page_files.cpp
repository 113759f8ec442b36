#include "protocol/pages/page_files.hpp"

#include <span>
#include <stdexcept>
#include <string>

#include "engine/platform/embedded_file.hpp"

namespace orloj {

std::span<const EmbeddedFile> review_page_files();
std::span<const EmbeddedFile> shape_files();

std::string_view page_file(std::string_view name) {
  for (const auto files : {review_page_files(), shape_files()}) {
    for (const EmbeddedFile& file : files) {
      if (file.name == name) return file.bytes;
    }
  }
  throw std::logic_error("the build has not embedded " + std::string(name));
}

}  // namespace orloj
