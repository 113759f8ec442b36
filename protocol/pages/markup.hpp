// Keeps users' text as text in HTML and SVG.
#pragma once

#include <string>
#include <string_view>

namespace orloj {

// One line that is safe between tags and inside an attribute's double quotes.
std::string escape_markup(std::string_view text);

}  // namespace orloj
