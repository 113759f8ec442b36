// A file of results that grows piece by piece, so that a run that is cut short keeps what it had.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/growing_file.hpp"

namespace orloj {

// The file "-" is standard output. Each failure throws std::runtime_error, naming the file.
class OutputFile {
 public:
  // Finds out at once whether it can be written, and keeps other runs from it. It changes nothing
  // before the first write().
  // That keeps what the file held as NAME.bak, or NAME.2.bak and so on, unless `own_mark` stands
  // near its start: such a file was made by the same command, and can be made again.
  explicit OutputFile(std::string file, std::string_view own_mark = {});

  // All of the text, or none.
  void write(std::string_view text);
  const std::string& name() const { return file_; }

 private:
  void keep_old_content() const;

  std::string file_;
  std::string own_mark_;
  std::optional<GrowingFile> opened_;
  bool is_begun_ = false;
};

}  // namespace orloj
