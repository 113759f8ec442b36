// The name and version that every front end gives.
#pragma once

#include <string_view>

namespace orloj {

inline constexpr std::string_view kNameAndVersion = "Orloj " ORLOJ_VERSION;

}  // namespace orloj
