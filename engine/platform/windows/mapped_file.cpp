#include "engine/platform/mapped_file.hpp"

#include <windows.h>

#include <system_error>

namespace orloj {

// Unlocking pages that are not locked takes them out of the working set.
void PageBudget::hand_back(std::span<std::uint8_t> window) {
  VirtualUnlock(window.data(), window.size());
}

MappedFile::MappedFile(const std::filesystem::path& path, PageBudget& budget)
    : budget_(budget),
      handle_(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                          OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr)) {
  const auto fail = [&](DWORD cause) {
    if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
    throw std::system_error(static_cast<int>(cause), std::system_category(),
                            "cannot read " + path.string());
  };
  LARGE_INTEGER size{};
  if (handle_ == INVALID_HANDLE_VALUE || !GetFileSizeEx(handle_, &size)) fail(GetLastError());
  size_ = static_cast<std::size_t>(size.QuadPart);
  if (size_ == 0) return;
  const HANDLE mapping = CreateFileMappingW(handle_, nullptr, PAGE_READONLY, 0, 0, nullptr);
  if (mapping == nullptr) fail(GetLastError());
  data_ = static_cast<std::uint8_t*>(MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0));
  const DWORD cause = GetLastError();
  CloseHandle(mapping);
  if (data_ == nullptr) fail(cause);
}

MappedFile::~MappedFile() {
  budget_.forget({data_, size_});
  if (data_ != nullptr) UnmapViewOfFile(data_);
  CloseHandle(handle_);
}

// It was opened so that no other program can write to it.
bool MappedFile::has_shrunk() const { return false; }

}  // namespace orloj
