#include "engine/platform/read_only_file.hpp"

#include <windows.h>

#include <system_error>

namespace orloj {

ReadOnlyFile::ReadOnlyFile(const std::filesystem::path& path)
    : handle_(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                          OPEN_EXISTING, FILE_FLAG_RANDOM_ACCESS, nullptr)) {
  LARGE_INTEGER size{};
  if (handle_ == INVALID_HANDLE_VALUE || !GetFileSizeEx(handle_, &size)) {
    const auto cause = static_cast<int>(GetLastError());
    if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
    throw std::system_error(cause, std::system_category(), "cannot read " + path.string());
  }
  size_ = static_cast<std::uint64_t>(size.QuadPart);
}

ReadOnlyFile::~ReadOnlyFile() { CloseHandle(handle_); }

std::size_t ReadOnlyFile::read(std::uint64_t offset, void* into, std::size_t size) const {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD got = 0;
  if (!ReadFile(handle_, into, static_cast<DWORD>(size), &got, &place) &&
      GetLastError() != ERROR_HANDLE_EOF) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
  }
  return got;
}

}  // namespace orloj
