// Catches the message with which text is refused.
#pragma once

#include <string>

#include "protocol/notation/words.hpp"

namespace orloj {

template <typename Read>
std::string refusal_of(Read read) {
  try {
    read();
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
  return "it was accepted";
}

}  // namespace orloj
