// The index function of format version 1.
#pragma once

#include <cstddef>

#include "engine/tablebase/index/piece_group.hpp"
#include "engine/variants/description.hpp"

namespace orloj {

// An index's digits are the side to move, White's men, Black's men, White's kings and Black's
// kings. Groups are numbered apart, so indices in which two pieces share a square stay unused.
//
// Even material is stored with White to move only. On a mirror-symmetric board, the leading men
// (White's, or else Black's) are folded.
class Version1Index {
 public:
  // The material must be a stored one.
  Version1Index(const Description& rules, const Material& material);

  std::size_t size() const { return side_size_ * (material_.is_even() ? 1 : 2); }
  // The position must have this material, for either colour.
  std::size_t index(const Position& position) const;

 private:
  Material material_;
  bool folded_;
  PieceGroup white_men_;
  PieceGroup black_men_;
  PieceGroup white_kings_;
  PieceGroup black_kings_;
  std::size_t side_size_;
};

}  // namespace orloj
