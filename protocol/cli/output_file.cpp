#include "protocol/cli/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "protocol/cli/output.hpp"

namespace orloj {
namespace {

bool has_near_start(const std::string& file, std::string_view mark) {
  std::string start(4096, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find(mark) != std::string::npos;
}

std::filesystem::path unused_backup_name(const std::filesystem::path& file) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = file;
    name += number == 1 ? ".bak" : "." + std::to_string(number) + ".bak";
    if (!exists(symlink_status(name))) return name;
  }
}

}  // namespace

OutputFile::OutputFile(std::string file, std::string_view own_mark)
    : file_(std::move(file)), own_mark_(own_mark) {
  std::error_code unknown;
  const std::filesystem::file_status status = std::filesystem::symlink_status(file_, unknown);
  // Opening a named pipe twice would end its reader.
  if (file_ == "-" || is_other(status)) return;
  if (!std::ofstream(file_, std::ios::app)) fail();
  if (!exists(status)) std::filesystem::remove(file_, unknown);
}

void OutputFile::write(std::string_view text) {
  if (file_ == "-") return print(text);
  if (!stream_.is_open()) {
    keep_old_content();
    stream_.open(file_, std::ios::binary);
  }
  if (!(stream_ << text << std::flush)) fail();
}

// A copy, so that the file keeps its links and its owner.
void OutputFile::keep_old_content() const {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file_, error) || std::filesystem::is_empty(file_)) return;
  if (!own_mark_.empty() && has_near_start(file_, own_mark_)) return;
  const std::filesystem::path backup =
      unused_backup_name(std::filesystem::is_symlink(file_) ? std::filesystem::canonical(file_)
                                                            : std::filesystem::path(file_));
  if (!copy_file(file_, backup, error)) {
    throw std::system_error(
        error, file_ + " is left as it is, for it cannot be copied to " + backup.string());
  }
  print_message(file_ + " was there already: the old one is kept as " + backup.string());
}

void OutputFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + file_);
}

}  // namespace orloj
