// A list of moves that lives on the stack at its usual size and never truncates.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>

#include "engine/board/move.hpp"

namespace orloj {

class MoveList {
 public:
  // User-provided, so that even `MoveList{}` leaves the slots unwritten.
  MoveList() {}
  MoveList(const MoveList&) = delete;
  MoveList& operator=(const MoveList&) = delete;

  void push_back(const Move& move) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    moves_[size_++] = move;
  }

  void clear() { size_ = 0; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  Move& operator[](std::size_t index) { return moves_[index]; }
  const Move& operator[](std::size_t index) const { return moves_[index]; }
  Move* begin() { return moves_; }
  Move* end() { return moves_ + size_; }
  const Move* begin() const { return moves_; }
  const Move* end() const { return moves_ + size_; }

 private:
  static constexpr std::size_t kUsualSize = 32;

  [[gnu::noinline]] void grow() {
    capacity_ *= 4;
    auto larger = std::make_unique_for_overwrite<Move[]>(capacity_);
    std::copy(begin(), end(), larger.get());
    spilled_ = std::move(larger);
    moves_ = spilled_.get();
  }

  std::array<Move, kUsualSize> usual_;
  std::unique_ptr<Move[]> spilled_;
  Move* moves_ = usual_.data();
  std::size_t size_ = 0;
  std::size_t capacity_ = kUsualSize;
};

}  // namespace orloj
