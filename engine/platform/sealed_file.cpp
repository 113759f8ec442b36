#include "engine/platform/sealed_file.hpp"

#include <cstring>

#include "engine/platform/checksum.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/read_only_file.hpp"

namespace orloj {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint32_t);

void append_word(std::string& bytes, std::uint32_t word) {
  bytes.append(reinterpret_cast<const char*>(&word), kWordBytes);
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[offset], kWordBytes);
  return word;
}

void check_start(const SealedFormat& format, std::string_view start, std::uint64_t size) {
  if (!start.starts_with(format.magic.substr(0, start.size()))) {
    throw std::runtime_error("is not " + std::string(format.noun));
  }
  if (size > format.most_megabytes * kMegabyte) {
    throw std::runtime_error("is too large for " + std::string(format.noun) + ": the limit is " +
                             std::to_string(format.most_megabytes) + " MB");
  }
}

}  // namespace

std::string SealedFormat::sealed(std::string_view content) const {
  std::string bytes(magic);
  append_word(bytes, version);
  bytes += content;
  append_word(bytes, checksum(bytes.data(), bytes.size()));
  return bytes;
}

std::string_view SealedFormat::content_of(std::string_view bytes, std::size_t least) const {
  check_start(*this, bytes, bytes.size());
  if (bytes.size() < magic.size() + least + 2 * kWordBytes)
    throw std::runtime_error("is cut short");
  if (word_at(bytes, magic.size()) > version) {
    throw std::runtime_error("was written by a later release");
  }
  const std::size_t end = bytes.size() - kWordBytes;
  if (word_at(bytes, end) != checksum(bytes.data(), end)) {
    throw std::runtime_error("is damaged or cut short: its checksum does not match");
  }
  return bytes.substr(0, end).substr(magic.size() + kWordBytes);
}

std::string SealedFormat::bytes_of(const std::filesystem::path& file) const {
  const ReadOnlyFile opened(file);
  std::string bytes(magic.size(), '\0');
  bytes.resize(opened.read(0, bytes.data(), bytes.size()));
  check_start(*this, bytes, opened.size());
  bytes.resize(opened.size());
  bytes.resize(opened.read(0, bytes.data(), bytes.size()));
  return bytes;
}

}  // namespace orloj
