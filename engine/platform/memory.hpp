// Large blocks of memory, and how much of it the machine has to spare.
#pragma once

#include <cstddef>
#include <stdexcept>

namespace orloj {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// Bytes that this process could take without swapping, within its container's limit if it has one.
std::size_t available_memory();

class OutOfMemory : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Zeroed memory on huge pages where the system has them. A page costs nothing until first touched.
class LargeMemory {
 public:
  // Throws OutOfMemory, also for a size that the system would promise but could not deliver.
  explicit LargeMemory(std::size_t megabytes);
  ~LargeMemory();
  LargeMemory(LargeMemory&& other) noexcept;
  LargeMemory& operator=(LargeMemory&& other) noexcept;

  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  // Null if the system refuses.
  static void* take_pages(std::size_t size);

  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace orloj
