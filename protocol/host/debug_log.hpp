// The debug log, which goes to a file or to standard error and never to standard output.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace spdlog {
class logger;
}

namespace orloj {

// Any thread may write to it. It costs next to nothing while it is off.
class DebugLog {
 public:
  // Appends to a file from now on; an empty name closes it. Throws std::runtime_error with the
  // cause, and keeps the file that it had.
  void use_file(const std::string& file);
  void use_standard_error(bool wanted);

  // One entry for each line of `text`. The mark is "<<" for input and ">>" for output.
  void write(std::string_view mark, std::string_view text);
  void note(std::string_view text) { write("--", text); }

 private:
  std::mutex mutex_;
  std::shared_ptr<spdlog::logger> file_;
  std::shared_ptr<spdlog::logger> standard_error_;
};

}  // namespace orloj
