// Writes scores and chances for people.
#pragma once

#include <string>

#include "engine/eval/score.hpp"

namespace orloj {

// In men, "+0.23", or else "win in 3" and "loss in 3" (moves), "lost", "table win", "table loss".
std::string score_text(Score score);

// "23% 70% 7%" for a win, a draw and a loss, each padded to four columns. They add up to 100.
std::string chances_text(const Chances& chances);

}  // namespace orloj
