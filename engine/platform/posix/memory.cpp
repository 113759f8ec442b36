#include "engine/platform/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>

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

void* LargeMemory::take_pages(std::size_t size) {
  // A huge page must be aligned, so map one too many and give back both ends.
  void* block =
      mmap(nullptr, size + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
  const std::size_t lead = -reinterpret_cast<std::size_t>(block) % kHugePage;
  char* pages = static_cast<char*>(block) + lead;
  if (lead > 0) munmap(block, lead);
  munmap(pages + size, kHugePage - lead);
#ifdef MADV_HUGEPAGE
  madvise(pages, size, MADV_HUGEPAGE);
#endif
  return pages;
}

LargeMemory::~LargeMemory() {
  if (data_ != nullptr) munmap(data_, size_);
}

}  // namespace orloj
