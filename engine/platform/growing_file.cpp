#include "engine/platform/growing_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

#include <cerrno>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <system_error>

#include "engine/platform/atomic_file.hpp"

namespace orloj {
namespace {

// Nothing for a pipe, a terminal or a device.
std::optional<off_t> size_on_disk(int descriptor) {
  struct stat file {};
  if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode)) return std::nullopt;
  return file.st_size;
}

// Negative on failure, with errno set to EBUSY if another writer has the file.
int open_alone(const std::filesystem::path& file) {
#ifdef _WIN32
  constexpr unsigned long kSharingViolation = 32;
  const int descriptor = _wsopen(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_BINARY, _SH_DENYWR,
                                 _S_IREAD | _S_IWRITE);
  if (descriptor < 0 && _doserrno == kSharingViolation) errno = EBUSY;
  return descriptor;
#else
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  // A file system with no locks is used without one.
  if (descriptor < 0 || !size_on_disk(descriptor) || flock(descriptor, LOCK_EX | LOCK_NB) == 0 ||
      errno != EWOULDBLOCK) {
    return descriptor;
  }
  close(descriptor);
  errno = EBUSY;
  return -1;
#endif
}

}  // namespace

GrowingFile::GrowingFile(const std::filesystem::path& file)
    : name_(file.string()), is_owned_(true) {
  std::error_code unknown;
  if (!exists(file, unknown)) made_ = linked_file(file);
  descriptor_ = open_alone(file);
  if (descriptor_ >= 0) return;
  if (errno == EBUSY) throw std::runtime_error(name_ + " is being written by another run");
  fail(errno);
}

GrowingFile::~GrowingFile() {
  if (!is_owned_) return;
  const bool is_unused = !made_.empty() && size_on_disk(descriptor_) == 0;
  close(descriptor_);
  std::error_code left_alone;
  if (is_unused) remove(made_, left_alone);
}

void GrowingFile::clear() {
  if (size_on_disk(descriptor_) && ftruncate(descriptor_, 0) != 0) fail(errno);
}

void GrowingFile::append(std::string_view piece) {
  const std::optional<off_t> size = size_on_disk(descriptor_);
  while (!piece.empty()) {
    const auto written = write(descriptor_, piece.data(), piece.size());
    const int cause = errno;
    if (written >= 0) {
      piece.remove_prefix(written);
    } else if (cause != EINTR) {
      // Whoever shares standard output goes on from the new end.
      if (size && ftruncate(descriptor_, *size) == 0) lseek(descriptor_, *size, SEEK_SET);
      fail(cause);
    }
  }
}

void GrowingFile::fail(int cause) const {
  throw std::system_error(cause, std::generic_category(), "cannot write " + name_);
}

}  // namespace orloj
