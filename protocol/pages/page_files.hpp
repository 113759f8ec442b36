// The files that the build embeds for diagrams and the review page.
#pragma once

#include <string_view>

namespace orloj {

// By its name in CMakeLists.txt.
std::string_view page_file(std::string_view name);

}  // namespace orloj
