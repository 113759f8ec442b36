#include "engine/platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace orloj {

void PageBudget::hand_back(std::span<std::uint8_t> window) {
  madvise(window.data(), window.size(), MADV_DONTNEED);
}

// Opening a named pipe would wait for a writer without O_NONBLOCK.
MappedFile::MappedFile(const std::filesystem::path& path, PageBudget& budget)
    : budget_(budget), handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  const auto fail = [&](int cause) {
    if (handle_ >= 0) close(handle_);
    throw std::system_error(cause, std::generic_category(), "cannot read " + path.string());
  };
  struct stat status {};
  if (handle_ < 0 || fstat(handle_, &status) != 0) fail(errno);
  if (!S_ISREG(status.st_mode)) fail(EINVAL);
  size_ = static_cast<std::size_t>(status.st_size);
  if (size_ == 0) return;
  void* data = mmap(nullptr, size_, PROT_READ, MAP_SHARED, handle_, 0);
  if (data == MAP_FAILED) fail(errno);
  data_ = static_cast<std::uint8_t*>(data);
}

MappedFile::~MappedFile() {
  budget_.forget({data_, size_});
  if (data_ != nullptr) munmap(data_, size_);
  close(handle_);
}

bool MappedFile::has_shrunk() const {
  struct stat status {};
  return fstat(handle_, &status) != 0 || static_cast<std::size_t>(status.st_size) < size_;
}

}  // namespace orloj
