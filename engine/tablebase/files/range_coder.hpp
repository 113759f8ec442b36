// Arithmetic coding of bits whose chances are known.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/tablebase/files/compression.hpp"

namespace orloj {

// A bit is set with the chance (chance / 256)², which keeps small ones precise. It is never 0.
using Chance = std::uint8_t;

// The part of `range` that stands for a set bit.
constexpr std::uint64_t share_of(std::uint64_t range, Chance chance) {
  return (range >> 16) * (std::uint64_t{chance} * chance);
}

class RangeEncoder {
 public:
  void put(bool bit, Chance chance) {
    const std::uint64_t share = share_of(range_, chance);
    if (bit) {
      range_ = share;
    } else {
      raise_low(share);
      range_ -= share;
    }
    if (range_ >> 32 != 0) return;
    for (int byte = 0; byte < 4; ++byte) shift_out();
    range_ <<= 32;
  }

  // The fewest bytes that the decoder needs, as it reads zeros beyond their end.
  Bytes finish() {
    std::uint64_t low_bits = ~std::uint64_t{0};
    while ((-low_ & low_bits) >= range_) low_bits >>= 8;
    raise_low(-low_ & low_bits);
    while (low_ != 0) shift_out();
    while (!bytes_.empty() && bytes_.back() == 0) bytes_.pop_back();
    return std::move(bytes_);
  }

 private:
  void raise_low(std::uint64_t by) {
    low_ += by;
    if (low_ >= by) return;
    for (auto byte = bytes_.rbegin(); ++*byte == 0; ++byte) {
    }
  }

  void shift_out() {
    bytes_.push_back(static_cast<std::uint8_t>(low_ >> 56));
    low_ <<= 8;
  }

  std::uint64_t low_ = 0;
  std::uint64_t range_ = ~std::uint64_t{0};
  Bytes bytes_;
};

class RangeDecoder {
 public:
  explicit RangeDecoder(std::span<const std::uint8_t> bytes) : left_(bytes) {
    code_ = take_word() << 32;
    code_ |= take_word();
  }

  bool get(Chance chance) {
    const std::uint64_t share = share_of(range_, chance);
    const bool bit = code_ < share;
    if (bit) {
      range_ = share;
    } else {
      code_ -= share;
      range_ -= share;
    }
    if (range_ >> 32 == 0) [[unlikely]] {
      code_ = code_ << 32 | take_word();
      range_ <<= 32;
    }
    return bit;
  }

 private:
  std::uint64_t take_word() {
    std::uint64_t word = 0;
    const std::size_t size = std::min<std::size_t>(left_.size(), 4);
    for (std::size_t at = 0; at < size; ++at) word |= std::uint64_t{left_[at]} << (24 - 8 * at);
    left_ = left_.subspan(size);
    return word;
  }

  std::span<const std::uint8_t> left_;
  std::uint64_t code_ = 0;
  std::uint64_t range_ = ~std::uint64_t{0};
};

}  // namespace orloj
