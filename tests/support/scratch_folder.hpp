// A folder for one test's files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace orloj {

// Empty if it cannot be read.
std::string bytes_of_file(const std::filesystem::path& file);

// New and empty, and removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::string file(const std::string& name) const { return (path_ / name).string(); }
  // Returns the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const { return bytes_of_file(path_ / name); }

 private:
  std::filesystem::path path_;
};

}  // namespace orloj
