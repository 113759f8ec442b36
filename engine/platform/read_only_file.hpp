// Reads parts of a file, on any number of threads at once and with no lock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "engine/platform/system_handle.hpp"

namespace orloj {

// Unlike a mapped file, it takes none of the process's memory, and may safely be cut short.
class ReadOnlyFile {
 public:
  // Throws std::system_error, also for anything but a regular file.
  explicit ReadOnlyFile(const std::filesystem::path& path);
  ~ReadOnlyFile();
  ReadOnlyFile(const ReadOnlyFile&) = delete;
  ReadOnlyFile& operator=(const ReadOnlyFile&) = delete;

  // As it was when the file was opened.
  std::uint64_t size() const { return size_; }
  // Returns the bytes read, which are fewer at the file's end. Throws std::system_error.
  std::size_t read(std::uint64_t offset, void* into, std::size_t size) const;

 private:
  SystemHandle handle_;
  std::uint64_t size_ = 0;
};

}  // namespace orloj
