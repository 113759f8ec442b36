// The engine presses against weak and cautious partners, to learn where such players go wrong.
#pragma once

#include "engine/training/self_play.hpp"
#include "engine/training/starts.hpp"

namespace orloj {

// Only the pressing side's turns give samples. Every game is played to its end.
class SparringPlayer {
 public:
  SparringPlayer(Engine& engine, const SelfPlayPlan& plan);

  void add_game(SampleBatch& batch);

 private:
  Position opening();
  Move partner_move(Engine& partner, Depth depth, const Game& game);

  Engine& engine_;
  const SelfPlayPlan& plan_;
  Random random_;
  Engine counter_{1};  // a partner who counts material
  Engine judge_{1};    // and one who judges as the engine does
};

}  // namespace orloj
