#include "engine/platform/mapped_file.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

namespace orloj {
namespace {

// Reading one byte may bring in all of the file that lies in the aligned 2 MB around it.
constexpr std::uintptr_t kWindowBytes = std::uintptr_t{1} << 21;
constexpr std::size_t kBudgetBytes = 2 * kWindowBytes;

}  // namespace

void PageBudget::spend(std::span<std::uint8_t> file, std::size_t offset, std::size_t size) {
  const std::lock_guard lock(mutex_);
  for (std::size_t at = offset; at < offset + size;) {
    const std::size_t lead = reinterpret_cast<std::uintptr_t>(&file[at]) % kWindowBytes;
    const std::size_t first = at - std::min(at, lead);
    at = std::min(file.size(), at + kWindowBytes - lead);
    keep(file.subspan(first, at - first));
  }
}

void PageBudget::keep(std::span<std::uint8_t> window) {
  std::erase_if(windows_, [&](auto held) { return held.data() == window.data(); });
  windows_.insert(windows_.begin(), window);
  std::size_t bytes = 0;
  for (const auto held : windows_) bytes += held.size();
  for (; bytes > kBudgetBytes; windows_.pop_back()) {
    hand_back(windows_.back());
    bytes -= windows_.back().size();
  }
}

void PageBudget::forget(std::span<std::uint8_t> file) {
  const std::lock_guard lock(mutex_);
  std::erase_if(windows_, [&](auto held) {
    return !std::less()(held.data(), file.data()) &&
           std::less()(held.data(), file.data() + file.size());
  });
}

std::span<const std::uint8_t> MappedFile::view(std::size_t offset, std::size_t size) const {
  assert(offset + size <= size_);
  budget_.spend({data_, size_}, offset, size);
  return {data_ + offset, size};
}

}  // namespace orloj
