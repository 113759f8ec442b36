// The user's data folder, new folders, and a lock that keeps two writers out of one.
#pragma once

#include <filesystem>
#include <functional>

#include "engine/platform/system_handle.hpp"

namespace orloj {

// Between the folders of a list, as in PATH.
#ifdef _WIN32
inline constexpr char kPathSeparator = ';';
#else
inline constexpr char kPathSeparator = ':';
#endif

// $XDG_DATA_HOME, else ~/.local/share or, on Windows, %LOCALAPPDATA%. Empty if neither is set.
std::filesystem::path user_data_folder();

// With the folders above it, unless it is there. Throws std::system_error, naming it and the cause.
void make_folder(const std::filesystem::path& folder);

// Held until it is destroyed or its process ends, however that happens. It leaves no file behind.
class FolderLock {
 public:
  // If another holds the lock, calls `before_waiting` and waits. Throws std::system_error.
  FolderLock(const std::filesystem::path& folder, const std::function<void()>& before_waiting);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  SystemHandle handle_;
};

}  // namespace orloj
