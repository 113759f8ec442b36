// What the side that searches wants beyond a good evaluation: to press, to convert a lead briskly,
// and to keep its pieces in a drawn ending. None of it shows in a reported score.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/board/key.hpp"
#include "engine/search/request.hpp"

namespace orloj {

// A bias is a function of the position alone, so the TT can hold scores that include it.
class StyleBias {
 public:
  explicit StyleBias(const SearchRequest& request);

  // Added to the evaluation, for the side to move.
  Score of(const Position& position) const {
    if (!is_active_) return 0;
    const int waited = std::min(position.quiet_plies, kLongestWait);
    return signed_for(position, advance_of(position) + contact_of(position) + pieces_of(position) -
                                    wait_ * waited);
  }

  // Added to the score of a draw. It counts the pieces, or else giving them up would cost nothing
  // on the way to one. It leaves out the advance, which the evaluation holds against a side: so the
  // further that side has come, the worse it must stand to take a draw.
  Score of_draw(const Position& position) const {
    return is_active_ ? signed_for(position, pieces_of(position) - kUnit * contempt_) : 0;
  }

  // Added at the root to each move that makes progress, given the last reported score. A bias alone
  // cannot make a side hurry: it is as well served by progress on the last ply of the line.
  Score progress_bonus(Score score) const;

  // The score of a line from the root, as it would be without the bias.
  Score removed_from(Score score, const std::vector<Move>& line) const;

  // Differs whenever the bias does.
  Key signature() const;

 private:
  static constexpr int kUnit = 16;  // the weights are in 16ths of a score
  static constexpr int kLongestWait = 40;

  Score signed_for(const Position& position, int sixteenths) const {
    return (position.turn == side_ ? sixteenths : -sixteenths) / kUnit;
  }

  int advance_of(const Position& position) const {
    const Bitboard own = position.pieces(side_);
    const Bitboard men =
        side_ == Colour::kWhite ? own & ~position.kings : flipped(own & ~position.kings);
    const int ranks = count(men & 0xFF00FF00FF00FF00) + 2 * count(men & 0xFFFF0000FFFF0000) +
                      4 * count(men & 0xFFFFFFFF00000000) + 7 * count(own & position.kings);
    return advance_ * ranks;
  }

  // An opponent can go wrong only where the pieces meet.
  int contact_of(const Position& position) const {
    if ((man_contact_ | king_contact_) == 0) return 0;
    const Bitboard own = position.pieces(side_);
    const Bitboard kings = own & position.kings;
    const Bitboard near = dilated(dilated(position.pieces(opponent(side_))));
    return man_contact_ * count(own & ~kings & near) +
           king_contact_ * (count(kings & near) + count(kings & dilated(near)));
  }

  int pieces_of(const Position& position) const {
    const int own = count(position.pieces(side_));
    return keep_ * own + lead_ * (own - count(position.pieces(opponent(side_))));
  }

  const SearchRequest& request_;
  Colour side_;
  // Parameters says what each weight is for.
  int advance_ = 0;
  int man_contact_ = 0;
  int king_contact_ = 0;
  int keep_ = 0;
  int lead_ = 0;
  int wait_ = 0;
  Score contempt_ = 0;
  bool is_active_ = false;
};

}  // namespace orloj
