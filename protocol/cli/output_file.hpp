// A file of results that grows piece by piece, so that a run that is cut short keeps what it had.
#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace orloj {

// The file "-" is standard output. Each failure throws std::system_error, naming the file.
class OutputFile {
 public:
  // Finds out at once whether it can be written, but changes nothing before the first write().
  explicit OutputFile(std::string file);

  void write(std::string_view text);
  const std::string& name() const { return file_; }

 private:
  [[noreturn]] void fail() const;

  std::string file_;
  std::ofstream stream_;
};

}  // namespace orloj
