// What the side that searches wants beyond a good evaluation: to press, to convert a lead briskly,
// and to keep its pieces in a drawn ending. None of it shows in a reported score.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/board/key.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/search/correction_history.hpp"
#include "engine/search/request.hpp"

namespace orloj {

// A bias is a function of the position alone, so the TT can hold scores that include it.
class StyleBias {
 public:
  explicit StyleBias(const SearchRequest& request);

  // False also where the style is to press, but the position calls for defence.
  bool presses() const { return presses_; }
  bool presses_in_ending() const { return presses_ && lead_ != 0; }

  // Added to `evaluation`, for the side to move. `prospects` uses press_network().
  Score of(const Position& position, Score evaluation, Evaluator& prospects) const {
    if (!is_active_) return 0;
    return of_pieces(position) + of_prospects(position, prospects) + of_risk(position, evaluation);
  }

  // For their number, for how far they have come, and against waiting.
  Score of_pieces(const Position& position) const {
    const int waited = std::min(position.quiet_plies, kLongestWait);
    return signed_for(position, advance_of(position) + pieces_of(position) - wait_ * waited);
  }

  // The pressing network tells how much a side that presses will have gained from a
  // weak opponent some forty plies on. It is asked from that side's view, whoever is to move.
  Score of_prospects(const Position& position, Evaluator& prospects) const {
    if (prospects_ == 0) return 0;
    const Score gain =
        prospects.evaluate(position.turn == side_ ? position : position.after_pass());
    return signed_for(position, kUnit * gain * prospects_ / 100);
  }

  // Past a certain risk, each loss of `evaluation` counts for more, since the
  // opponent may be strong after all.
  Score of_risk(const Position& position, Score evaluation) const {
    if (caution_ == 0) return 0;
    const Score excess = (position.turn == side_ ? -evaluation : evaluation) - risk_;
    return signed_for(position, -kUnit * std::clamp(excess, 0, kMostExcessRisk) * caution_ / 100);
  }

  // The network for the prospects, or null if they do not count.
  const Network* press_network() const {
    return prospects_ == 0 ? nullptr : request_.press_network;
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

  // The score of a line from the root, as it would be without the bias. When it presses, the
  // corrections go too, since they learn its contempt.
  Score removed_from(Score score, const std::vector<Move>& line,
                     const CorrectionHistory& corrections) const;

  // Differs whenever the bias does.
  Key signature() const;

 private:
  static constexpr int kUnit = 16;  // the weights are in 16ths of a score
  static constexpr int kLongestWait = 40;
  static constexpr Score kMostExcessRisk = 200;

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

  int pieces_of(const Position& position) const {
    const int own = count(position.pieces(side_));
    return keep_ * own + lead_ * (own - count(position.pieces(opponent(side_))));
  }

  const SearchRequest& request_;
  Colour side_;
  bool presses_;
  // Parameters says what each weight is for.
  int advance_ = 0;
  int keep_ = 0;
  int lead_ = 0;
  int wait_ = 0;
  int prospects_ = 0;
  int caution_ = 0;
  Score risk_ = 0;
  Score contempt_ = 0;
  bool is_active_ = false;
};

}  // namespace orloj
