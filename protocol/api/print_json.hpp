// What the page saves for print. Both functions throw BadInput.
#pragma once

#include <string>
#include <string_view>

namespace orloj {

// The `svg` of a position, with its `caption` and `arrows`, `flipped` and `monochrome` or not.
std::string diagram_answer(std::string_view request);
// The `page` of these `puzzles`, in this `language`.
std::string worksheet_answer(std::string_view request);

}  // namespace orloj
