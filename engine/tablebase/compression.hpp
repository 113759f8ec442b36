// Packs and unpacks the blocks of a tablebase, on any thread.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace orloj {

using Bytes = std::vector<std::uint8_t>;

// Both throw std::bad_alloc.
Bytes compressed_block(std::span<const std::uint8_t> block);
// False unless `packed` holds just what fills `into`.
bool unpack_block(std::span<const std::uint8_t> packed, std::span<std::uint8_t> into);

}  // namespace orloj
