#include "engine/platform/checksum.hpp"

#include <zlib.h>

namespace orloj {

std::uint32_t checksum(const void* data, std::size_t size, std::uint32_t so_far) {
  // zlib takes a null pointer, as an empty vector may give, for a request to start again.
  if (size == 0) return so_far;
  return static_cast<std::uint32_t>(crc32_z(so_far, static_cast<const Bytef*>(data), size));
}

}  // namespace orloj
