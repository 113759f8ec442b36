// The size of the widest vector registers that the build may use.
#pragma once

namespace orloj {

// GCC works on a wider vector type one lane at a time.
#if defined(__AVX512BW__)
inline constexpr int kVectorBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kVectorBytes = 32;
#else
inline constexpr int kVectorBytes = 16;
#endif

}  // namespace orloj
