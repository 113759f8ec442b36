// Writes a file that appears whole or not at all.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace orloj {

// Writes beside the target, under its name with ".PID.part" added, and renames on commit(). Without
// a commit the part is removed. Each failure throws std::system_error, naming the file and cause.
// A file that is replaced keeps its permissions, and a symbolic link still leads to it.
class AtomicFile {
 public:
  // With a `model`, it gets the permissions of that file.
  explicit AtomicFile(std::filesystem::path target, const std::filesystem::path& model = {});
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(const void* data, std::size_t size);
  void write(std::string_view text) { write(text.data(), text.size()); }
  // Writes over the first bytes, for a header that is known last. Only commit() may follow.
  void rewrite_start(const void* data, std::size_t size);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::filesystem::path real_target_;
  std::filesystem::path part_;
  std::FILE* file_;
};

// Where the symbolic links lead, whether or not there is a file.
std::filesystem::path linked_file(std::filesystem::path file);

// Removes the parts that killed processes have left of those files of a folder whose names pass the
// test. No living process may be writing them.
void remove_stale_parts(const std::filesystem::path& folder,
                        const std::function<bool(const std::string&)>& test);

}  // namespace orloj
