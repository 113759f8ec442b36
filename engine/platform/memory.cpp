#include "engine/platform/memory.hpp"

#include <string>
#include <utility>

namespace orloj {

LargeMemory::LargeMemory(std::size_t megabytes) {
  if (megabytes == 0) return;
  const std::size_t spare = available_memory() / kMegabyte;
  if (megabytes > spare) {
    throw OutOfMemory(std::to_string(megabytes) + " MB is more than the " + std::to_string(spare) +
                      " MB of memory that is free");
  }
  size_ = megabytes * kMegabyte;
  data_ = take_pages(size_);
  if (data_ == nullptr) {
    throw OutOfMemory("the system refused " + std::to_string(megabytes) + " MB of memory");
  }
}

LargeMemory::LargeMemory(LargeMemory&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

LargeMemory& LargeMemory::operator=(LargeMemory&& other) noexcept {
  std::swap(data_, other.data_);
  std::swap(size_, other.size_);
  return *this;
}

}  // namespace orloj
