#include "engine/platform/folders.hpp"

#include <windows.h>

#include <string>
#include <system_error>

namespace orloj {
namespace {

// The same by whichever path the folder is reached.
std::string lock_name(const std::filesystem::path& folder) {
  const HANDLE opened = CreateFileW(folder.c_str(), 0, 0, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (opened == INVALID_HANDLE_VALUE) {
    const auto cause = static_cast<int>(GetLastError());
    throw std::system_error(cause, std::system_category(), "cannot open " + folder.string());
  }
  BY_HANDLE_FILE_INFORMATION file{};
  GetFileInformationByHandle(opened, &file);
  CloseHandle(opened);
  std::string name = "Global\\orloj-folder";
  for (const DWORD part : {file.dwVolumeSerialNumber, file.nFileIndexHigh, file.nFileIndexLow}) {
    name += '-' + std::to_string(part);
  }
  return name;
}

}  // namespace

// Windows cannot lock a folder, so a named mutex stands for it.
FolderLock::FolderLock(const std::filesystem::path& folder,
                       const std::function<void()>& before_waiting)
    : handle_(CreateMutexA(nullptr, FALSE, lock_name(folder).c_str())) {
  // Another user's mutex is refused. Without the lock, files still appear whole or not at all.
  if (handle_ == nullptr || WaitForSingleObject(handle_, 0) != WAIT_TIMEOUT) return;
  before_waiting();
  WaitForSingleObject(handle_, INFINITE);
}

FolderLock::~FolderLock() {
  if (handle_ == nullptr) return;
  ReleaseMutex(handle_);
  CloseHandle(handle_);
}

}  // namespace orloj
