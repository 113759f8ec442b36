#include "engine/platform/atomic_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

namespace orloj {
namespace {

bool is_on_disk(std::FILE* file) {
  if (std::fflush(file) != 0) return false;
#ifdef _WIN32
  return _commit(fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0;
#endif
}

// As far as this user and this file system allow.
void copy_access([[maybe_unused]] const std::filesystem::path& from,
                 [[maybe_unused]] std::FILE* to) {
#ifndef _WIN32
  struct stat old {};
  if (stat(from.c_str(), &old) != 0) return;
  const bool keeps_group = fchown(fileno(to), old.st_uid, old.st_gid) == 0 ||
                           fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid) == 0;
  fchmod(fileno(to), old.st_mode & (keeps_group ? 0777 : 0707));
#endif
}

}  // namespace

std::filesystem::path linked_file(std::filesystem::path file) {
  constexpr int kMostLinks = 40;
  std::error_code unknown;
  for (int links = 0; links < kMostLinks && is_symlink(file, unknown); ++links) {
    file = file.parent_path() / read_symlink(file, unknown);
  }
  return file;
}

void remove_stale_parts(const std::filesystem::path& folder,
                        const std::function<bool(const std::string&)>& test) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& part = entry.path();
    std::error_code left_alone;
    if (part.extension() == ".part" && test(part.stem().stem().string())) remove(part, left_alone);
  }
}

AtomicFile::AtomicFile(std::filesystem::path target, const std::filesystem::path& model)
    : target_(std::move(target)),
      real_target_(linked_file(target_)),
      part_(real_target_.string() + "." + std::to_string(getpid()) + ".part"),
      file_(std::fopen(part_.string().c_str(), "wb")) {
  if (file_ == nullptr) fail();
  copy_access(model.empty() ? real_target_ : model, file_);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code already_renamed;
  std::filesystem::remove(part_, already_renamed);
}

void AtomicFile::write(const void* data, std::size_t size) {
  if (size > 0 && std::fwrite(data, 1, size, file_) != size) fail();
}

void AtomicFile::rewrite_start(const void* data, std::size_t size) {
  if (std::fseek(file_, 0, SEEK_SET) != 0) fail();
  write(data, size);
}

void AtomicFile::commit() {
  if (!is_on_disk(file_)) fail();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  std::error_code error;
  std::filesystem::rename(part_, real_target_, error);
  if (error) throw std::system_error(error, "cannot write " + target_.string());
}

void AtomicFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + target_.string());
}

}  // namespace orloj
