// A browser with no threads can set a flag only while the engine stands still.
#pragma once

namespace orloj {

// Long work calls it before looking at its stop flag. It does nothing in any other build.
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
void give_host_a_turn();
#else
inline void give_host_a_turn() {}
#endif

}  // namespace orloj
