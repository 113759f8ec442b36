#include "engine/platform/memory.hpp"

#include <emscripten/heap.h>
#include <malloc.h>

#include <cstdlib>
#include <cstring>

namespace orloj {

std::size_t available_memory() {
  return emscripten_get_heap_max() - static_cast<std::size_t>(mallinfo().uordblks);
}

// Emscripten's mmap cannot give back part of a block.
void* LargeMemory::take_pages(std::size_t size) {
  constexpr std::size_t kCacheLine = 64;
  void* const block = std::aligned_alloc(kCacheLine, size);
  return block != nullptr ? std::memset(block, 0, size) : nullptr;
}

LargeMemory::~LargeMemory() { std::free(data_); }

}  // namespace orloj
