// What the operating system calls an open file or a lock by.
#pragma once

namespace orloj {

#ifdef _WIN32
using SystemHandle = void*;
#else
using SystemHandle = int;
#endif

}  // namespace orloj
