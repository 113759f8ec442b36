// Reads files through memory, while keeping only a bounded part of them in the process.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <span>
#include <vector>

#include "engine/platform/system_handle.hpp"

namespace orloj {

// Pages that have been read count as the process's memory. The files that share a budget keep 4 MB
// of them, and hand the oldest back to the system's file cache. It must outlive those files.
class PageBudget {
 private:
  friend class MappedFile;

  void spend(std::span<std::uint8_t> file, std::size_t offset, std::size_t size);
  void keep(std::span<std::uint8_t> window);
  void forget(std::span<std::uint8_t> file);
  static void hand_back(std::span<std::uint8_t> window);

  std::mutex mutex_;
  std::vector<std::span<std::uint8_t>> windows_;  // the latest read first
};

// Any number of threads may read at once.
class MappedFile {
 public:
  // Throws std::system_error, also for anything but a regular file.
  MappedFile(const std::filesystem::path& path, PageBudget& budget);
  ~MappedFile();
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;

  // As it was when the file was opened.
  std::size_t size() const { return size_; }
  // Whether another program has cut the file short since. Reading the lost part would be fatal.
  bool has_shrunk() const;
  // Valid as long as the file is.
  std::span<const std::uint8_t> view(std::size_t offset, std::size_t size) const;

 private:
  PageBudget& budget_;
  SystemHandle handle_;
  std::uint8_t* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace orloj
