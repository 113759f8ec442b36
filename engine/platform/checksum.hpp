// The checksum that stored binary files carry.
#pragma once

#include <cstddef>
#include <cstdint>

namespace orloj {

// CRC-32 as in zlib, PNG and Python's zlib.crc32. Pass an earlier result to go on from it.
std::uint32_t checksum(const void* data, std::size_t size, std::uint32_t so_far = 0);

}  // namespace orloj
