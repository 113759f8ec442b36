#include "engine/platform/read_only_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace orloj {

// Opening a named pipe would wait for a writer without O_NONBLOCK.
ReadOnlyFile::ReadOnlyFile(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  const auto fail = [&](int cause) {
    if (handle_ >= 0) close(handle_);
    throw std::system_error(cause, std::generic_category(), "cannot read " + path.string());
  };
  struct stat status {};
  if (handle_ < 0 || fstat(handle_, &status) != 0) fail(errno);
  if (!S_ISREG(status.st_mode)) fail(EINVAL);
  size_ = static_cast<std::uint64_t>(status.st_size);
}

ReadOnlyFile::~ReadOnlyFile() { close(handle_); }

std::size_t ReadOnlyFile::read(std::uint64_t offset, void* into, std::size_t size) const {
  for (;;) {
    const ssize_t got = pread(handle_, into, size, static_cast<off_t>(offset));
    if (got >= 0) return static_cast<std::size_t>(got);
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

}  // namespace orloj
