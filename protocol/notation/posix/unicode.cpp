#include "protocol/notation/unicode.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw BadInput(msg::kNoEncoding, excerpt(encoding));
  }
  std::string text;
  char* input = const_cast<char*>(bytes.data());
  for (std::size_t left = bytes.size(); left > 0;) {
    std::array<char, 1024> chunk;
    char* output = chunk.data();
    std::size_t room = chunk.size();
    iconv(converter, &input, &left, &output, &room);
    const bool is_invalid = left > 0 && errno != E2BIG;
    text.append(chunk.data(), output);
    if (!is_invalid) continue;
    append_utf8(text, kReplacementCharacter);
    ++input, --left;
  }
  iconv_close(converter);
  return text;
}

}  // namespace orloj
