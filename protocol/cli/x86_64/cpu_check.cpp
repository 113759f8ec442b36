// Stops a portable build with a message on a processor that is too old for it.
//
// This file alone is compiled for plain x86-64. It calls only C's library: the linker could replace
// an inline C++ function with another file's copy, which may hold newer instructions.
#include <cstdio>
#include <cstdlib>

namespace {

// 101 is the earliest priority that a program may take, so this precedes every static initializer.
[[gnu::constructor(101)]] void require_x86_64_v2() {
  __builtin_cpu_init();
  if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt")) return;
  std::fputs(
      "orloj: this package needs a processor with SSE4.2 and POPCNT (x86-64-v2), and this one is "
      "older; build Orloj from its source on this machine instead\n",
      stderr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace
