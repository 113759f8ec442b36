// All that one search is given.
#pragma once

#include <cstdint>

#include "engine/game/game.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/settings.hpp"

namespace orloj {

class Network;
class Tablebases;

struct SearchRequest {
  const Game& game;
  const Limits& limits;
  const Settings& settings;
  const Parameters& parameters;
  const Network* network;                  // null to evaluate by material
  const Tablebases* tablebases;            // null for none
  std::uint64_t seed;                      // of a handicap's errors
  const Network* press_network = nullptr;  // see StyleBias::of_prospects; null for none

  bool presses() const { return settings.presses(limits); }

  // How much worse than level a draw is for White.
  Score white_contempt() const {
    return game.position().turn == Colour::kWhite ? settings.contempt : -settings.contempt;
  }
};

}  // namespace orloj
