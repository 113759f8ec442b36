#include "engine/platform/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace orloj {

FolderLock::FolderLock(const std::filesystem::path& folder,
                       const std::function<void()>& before_waiting)
    : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (handle_ < 0) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot open " + folder.string());
  }
  // A file system with no locks is used without one: files still appear whole or not at all.
  if (flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  before_waiting();
  while (flock(handle_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() { close(handle_); }

}  // namespace orloj
