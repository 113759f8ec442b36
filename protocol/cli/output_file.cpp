#include "protocol/cli/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "engine/platform/atomic_file.hpp"
#include "protocol/cli/command.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/console/terminal.hpp"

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

// The copy is on the disk, whole, or it is not there.
void copy_whole(const std::filesystem::path& file, const std::filesystem::path& copy) {
  std::ifstream source(file, std::ios::binary);
  AtomicFile target(copy, file);
  std::string block(std::size_t{1} << 16, '\0');
  while (source.read(block.data(), std::ssize(block)).gcount() > 0) {
    target.write(block.data(), source.gcount());
  }
  if (!source.eof()) throw std::system_error(errno, std::generic_category());
  target.commit();
}

}  // namespace

OutputFile::OutputFile(std::string file, std::string_view own_mark)
    : file_(std::move(file)), own_mark_(own_mark) {
  std::error_code unknown;
  if (file_ == "-") {
    opened_.emplace();
    is_begun_ = true;
  } else if (std::filesystem::is_regular_file(file_, unknown) && leads_to(Stream::kErrors, file_)) {
    throw BadUsage(file_ + " is where standard error goes: write to another file");
  } else if (!std::filesystem::is_fifo(file_, unknown)) {
    opened_.emplace(file_);
  }
}

void OutputFile::write(std::string_view text) {
  // Opening a named pipe waits for its reader.
  if (!opened_) opened_.emplace(file_);
  if (!is_begun_) {
    keep_old_content();
    opened_->clear();
    is_begun_ = true;
  }
  opened_->append(text);
}

// A copy, so that the file keeps its links and its owner.
void OutputFile::keep_old_content() const {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(file_, unknown) || std::filesystem::is_empty(file_)) return;
  if (!own_mark_.empty() && has_near_start(file_, own_mark_)) return;
  const std::filesystem::path backup = unused_backup_name(linked_file(file_));
  try {
    copy_whole(file_, backup);
  } catch (const std::system_error& failure) {
    throw std::system_error(
        failure.code(), file_ + " is left as it is, for it cannot be copied to " + backup.string());
  }
  print_message(file_ + " was there already: the old one is kept as " + backup.string());
}

}  // namespace orloj
