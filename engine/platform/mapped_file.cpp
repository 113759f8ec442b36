#include "engine/platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <system_error>

namespace orloj {
namespace {

// Linux brings in the aligned 64 KB around each page that is read.
constexpr std::size_t kWindowBytes = std::size_t{1} << 16;
constexpr std::size_t kMaxWindows = 96;

}  // namespace

void PageBudget::spend(const MappedFile& file, std::size_t offset, std::size_t size) {
  const auto start = reinterpret_cast<std::uintptr_t>(file.data_) + offset;
  const std::lock_guard lock(mutex_);
  for (auto window = start / kWindowBytes; window * kWindowBytes < start + size; ++window) {
    const std::pair used(&file, window);
    if (std::find(windows_.rbegin(), windows_.rend(), used) != windows_.rend()) continue;
    if (windows_.size() == kMaxWindows) {
      std::sort(windows_.begin(), windows_.end());
      for (std::size_t at = 0; at < windows_.size(); ++at) {
        const MappedFile* owner = windows_[at].first;
        if (at == 0 || owner != windows_[at - 1].first) owner->release_pages();
      }
      windows_.clear();
    }
    windows_.push_back(used);
  }
}

void PageBudget::forget(const MappedFile& file) {
  const std::lock_guard lock(mutex_);
  std::erase_if(windows_, [&](const auto& window) { return window.first == &file; });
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
#ifdef MADV_NOHUGEPAGE
  madvise(data_, size_, MADV_NOHUGEPAGE);
#endif
}

MappedFile::~MappedFile() {
  budget_.forget(*this);
  if (data_ != nullptr) munmap(data_, size_);
  close(descriptor_);
}

bool MappedFile::has_shrunk() const {
  struct stat status {};
  return fstat(descriptor_, &status) != 0 || static_cast<std::size_t>(status.st_size) < size_;
}

std::span<const std::uint8_t> MappedFile::view(std::size_t offset, std::size_t size) const {
  assert(offset + size <= size_);
  if (size > 0) budget_.spend(*this, offset, size);
  return {data_ + offset, size};
}

void MappedFile::release_pages() const { madvise(data_, size_, MADV_DONTNEED); }

}  // namespace orloj
