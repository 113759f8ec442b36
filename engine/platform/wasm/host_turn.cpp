#include "engine/platform/host_turn.hpp"

#ifndef __EMSCRIPTEN_PTHREADS__

#include <emscripten.h>

#include <chrono>

// Where the browser can suspend the engine, protocol/wasm/site/worker.js puts that in its place.
EM_JS(void, take_host_turn, (), {});

void orloj::give_host_a_turn() {
  constexpr std::chrono::milliseconds kBetweenTurns{10};
  static std::chrono::steady_clock::time_point next_turn;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_turn) return;
  next_turn = now + kBetweenTurns;
  take_host_turn();
}

#endif
