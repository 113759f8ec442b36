#include "protocol/notation/unicode.hpp"

#include <boost/locale/encoding.hpp>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string to_utf8(std::string_view bytes, const char* encoding) {
  try {
    return boost::locale::conv::to_utf<char>(std::string(bytes), encoding);
  } catch (const boost::locale::conv::invalid_charset_error&) {
    throw BadInput(msg::kNoEncoding, excerpt(encoding));
  }
}

}  // namespace orloj
