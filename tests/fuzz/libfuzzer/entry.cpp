// Hands libFuzzer's inputs to the target that $ORLOJ_FUZZ_TARGET names.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const kTarget = std::getenv("ORLOJ_FUZZ_TARGET");
  orloj::fuzz(kTarget != nullptr ? kTarget : "", {reinterpret_cast<const char*>(data), size});
  return 0;
}
