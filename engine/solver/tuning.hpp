// The solver's constants, tuned for the fewest nodes on hard Czech endings of 8 to 10 pieces.
#pragma once

#include "engine/eval/score.hpp"

namespace orloj {

// A first guess at a side's cost is the exponential of a sum. These add to it for each piece beyond
// the tablebases, and for each king of the opponent, whose every move needs an answer.
inline constexpr double kCostOfAPiece = 0.7;
inline constexpr double kCostOfAnEnemyKing = 0.7;
// Its own kings force exchanges, and a spare piece can be given up to reach the tablebases.
inline constexpr double kSavingOfAKing = 0.5;
inline constexpr double kSavingOfASparePiece = 0.5;
// With this lead a win is as easy to prove as a defence. Each kScoreForACost away from it adds 1
// for the side that stands worse, and takes kEasierShare of that from the other.
inline constexpr Score kEvenCostScore = 60;
inline constexpr double kScoreForACost = 50;
inline constexpr double kEasierShare = 0.25;
inline constexpr double kMostCostByScore = 8;

// A child is searched until it costs this many times what the next best does.
inline constexpr double kSwitchingFactor = 1.4;
// The weight of waiting moves in a sum, but for the dearest.
inline constexpr double kWaitingShare = 0.5;

}  // namespace orloj
