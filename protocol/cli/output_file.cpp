#include "protocol/cli/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "protocol/cli/output.hpp"

namespace orloj {

OutputFile::OutputFile(std::string file) : file_(std::move(file)) {
  std::error_code unknown;
  const std::filesystem::file_status status = std::filesystem::symlink_status(file_, unknown);
  // Opening a named pipe twice would end its reader.
  if (file_ == "-" || is_other(status)) return;
  if (!std::ofstream(file_, std::ios::app)) fail();
  if (!exists(status)) std::filesystem::remove(file_, unknown);
}

void OutputFile::write(std::string_view text) {
  if (file_ == "-") return print(text);
  if (!stream_.is_open()) stream_.open(file_, std::ios::binary);
  if (!(stream_ << text << std::flush)) fail();
}

void OutputFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + file_);
}

}  // namespace orloj
