// Packs and unpacks the blocks of a tablebase, on any thread.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace orloj {

using Bytes = std::vector<std::uint8_t>;

// What a block says that it holds; 0 if it is no block, or larger than any that is written.
std::size_t unpacked_size(std::span<const std::uint8_t> packed);

// Both throw std::bad_alloc.
Bytes compressed_block(std::span<const std::uint8_t> block);
// Returns the bytes that it put at the start of `into`: 0 if they do not fit, or `packed` is no
// block. It may write over the rest.
std::size_t unpack_block(std::span<const std::uint8_t> packed, std::span<std::uint8_t> into);

}  // namespace orloj
