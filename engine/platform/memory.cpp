#include "engine/platform/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

namespace orloj {
namespace {

constexpr std::size_t kHugePage = 2 * kMegabyte;

// The number after `label` in one of the kernel's files, or its first number if the label is empty.
std::optional<std::size_t> kernel_figure(const char* path, const std::string& label = {}) {
  std::ifstream file(path);
  for (std::string word; word != label && file >> word;) {
  }
  std::size_t figure = 0;
  if (file >> figure) return figure;
  return std::nullopt;
}

}  // namespace

std::size_t available_memory() {
  const auto kilobytes = kernel_figure("/proc/meminfo", "MemAvailable:");
  std::size_t bytes = kilobytes ? *kilobytes * 1024
                                : static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
                                      static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if (const auto limit = kernel_figure("/sys/fs/cgroup/memory.max")) {
    const std::size_t used = kernel_figure("/sys/fs/cgroup/memory.stat", "anon").value_or(0);
    bytes = std::min(bytes, *limit - std::min(*limit, used));
  }
  return bytes;
}

LargeMemory::LargeMemory(std::size_t megabytes) {
  if (megabytes == 0) return;
  const std::size_t spare = available_memory() / kMegabyte;
  if (megabytes > spare) {
    throw OutOfMemory(std::to_string(megabytes) + " MB is more than the " + std::to_string(spare) +
                      " MB of memory that is free");
  }
  size_ = megabytes * kMegabyte;
  // A huge page must be aligned, so map one too many and give back both ends.
  void* block =
      mmap(nullptr, size_ + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) {
    throw OutOfMemory("the system refused " + std::to_string(megabytes) + " MB of memory");
  }
  const std::size_t lead = -reinterpret_cast<std::size_t>(block) % kHugePage;
  data_ = static_cast<char*>(block) + lead;
  if (lead > 0) munmap(block, lead);
  munmap(static_cast<char*>(data_) + size_, kHugePage - lead);
#ifdef MADV_HUGEPAGE
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

LargeMemory::~LargeMemory() {
  if (data_ != nullptr) munmap(data_, size_);
}

LargeMemory::LargeMemory(LargeMemory&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

LargeMemory& LargeMemory::operator=(LargeMemory&& other) noexcept {
  std::swap(data_, other.data_);
  std::swap(size_, other.size_);
  return *this;
}

}  // namespace orloj
