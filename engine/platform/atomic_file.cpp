#include "engine/platform/atomic_file.hpp"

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

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path target)
    : target_(std::move(target)),
      part_(target_.string() + "." + std::to_string(getpid()) + ".part"),
      file_(std::fopen(part_.string().c_str(), "wb")) {
  if (file_ == nullptr) fail();
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code already_renamed;
  std::filesystem::remove(part_, already_renamed);
}

void AtomicFile::write(const void* data, std::size_t size) {
  if (size > 0 && std::fwrite(data, 1, size, file_) != size) fail();
}

void AtomicFile::commit() {
  if (!is_on_disk(file_)) fail();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  std::error_code error;
  std::filesystem::rename(part_, target_, error);
  if (error) throw std::system_error(error, "cannot write " + target_.string());
}

void AtomicFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + target_.string());
}

}  // namespace orloj
