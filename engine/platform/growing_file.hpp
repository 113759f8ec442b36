// Writes a file that grows by whole pieces.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace orloj {

// Each failure throws std::system_error, naming the file and the cause.
class GrowingFile {
 public:
  // Standard output.
  GrowingFile() = default;
  // Opens or makes it, and leaves what it holds. Throws std::runtime_error if another GrowingFile,
  // of any process, has it. A file that it made, and that stays empty, is removed in the end.
  explicit GrowingFile(const std::filesystem::path& file);
  ~GrowingFile();
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;

  void clear();
  // If it does not fit on the disk, none of it is left there.
  void append(std::string_view piece);

 private:
  [[noreturn]] void fail(int cause) const;

  std::string name_ = "to standard output";
  std::filesystem::path made_;
  int descriptor_ = 1;
  bool is_owned_ = false;
};

}  // namespace orloj
