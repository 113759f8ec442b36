// When the engine takes a draw from a person, and when it offers one.
#pragma once

#include <atomic>

#include "engine/engine.hpp"

namespace orloj {

// By a short search at full strength, which clears the engine. It takes one when it stands worse,
// or when nothing is left to play for.
bool accepts_draw(Engine& engine, const Game& game, Colour own_side,
                  const std::atomic<bool>* cancel = nullptr);
// By the line that it has just chosen in this position.
bool offers_draw(const Position& position, const Line& chosen);

}  // namespace orloj
