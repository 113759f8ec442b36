#include "engine/platform/memory.hpp"

#include <windows.h>

#include <algorithm>

namespace orloj {

std::size_t available_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

// Huge pages need a right that users do not have.
void* LargeMemory::take_pages(std::size_t size) {
  return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

LargeMemory::~LargeMemory() {
  if (data_ != nullptr) VirtualFree(data_, 0, MEM_RELEASE);
}

}  // namespace orloj
