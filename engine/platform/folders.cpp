#include "engine/platform/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace orloj {
namespace {

// The XDG standard has a relative path ignored.
std::filesystem::path folder_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  const std::filesystem::path folder = value == nullptr ? "" : value;
  return folder.is_absolute() ? folder : std::filesystem::path();
}

}  // namespace

std::filesystem::path user_data_folder() {
  if (auto data = folder_in_environment("XDG_DATA_HOME"); !data.empty()) return data;
  if (auto home = folder_in_environment("HOME"); !home.empty()) return home / ".local" / "share";
  return folder_in_environment("LOCALAPPDATA");
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder.string());
}

FolderLock::FolderLock(const std::filesystem::path& folder,
                       const std::function<void()>& before_waiting)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot open " + folder.string());
  }
  // A file system with no locks is used without one: files still appear whole or not at all.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  before_waiting();
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace orloj
