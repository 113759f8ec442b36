#include "engine/platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <functional>
#include <system_error>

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
    madvise(windows_.back().data(), windows_.back().size(), MADV_DONTNEED);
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

// Opening a named pipe would wait for a writer without O_NONBLOCK.
MappedFile::MappedFile(const std::filesystem::path& path, PageBudget& budget)
    : budget_(budget), descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  const auto fail = [&](int cause) {
    if (descriptor_ >= 0) close(descriptor_);
    throw std::system_error(cause, std::generic_category(), "cannot read " + path.string());
  };
  struct stat status {};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) fail(errno);
  if (!S_ISREG(status.st_mode)) fail(EINVAL);
  size_ = static_cast<std::size_t>(status.st_size);
  if (size_ == 0) return;
  void* data = mmap(nullptr, size_, PROT_READ, MAP_SHARED, descriptor_, 0);
  if (data == MAP_FAILED) fail(errno);
  data_ = static_cast<std::uint8_t*>(data);
}

MappedFile::~MappedFile() {
  budget_.forget({data_, size_});
  if (data_ != nullptr) munmap(data_, size_);
  close(descriptor_);
}

bool MappedFile::has_shrunk() const {
  struct stat status {};
  return fstat(descriptor_, &status) != 0 || static_cast<std::size_t>(status.st_size) < size_;
}

std::span<const std::uint8_t> MappedFile::view(std::size_t offset, std::size_t size) const {
  assert(offset + size <= size_);
  budget_.spend({data_, size_}, offset, size);
  return {data_ + offset, size};
}

}  // namespace orloj
