// The frame of a binary file that is read whole: a magic word, a version, the content, a CRC-32.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace orloj {

struct SealedFormat {
  std::string_view magic;
  std::string_view noun;  // "a proof"
  std::uint32_t version;
  std::size_t most_megabytes;

  std::string sealed(std::string_view content) const;
  // Of at least so many bytes. Throws std::runtime_error, with a cause that reads on from the
  // file's name.
  std::string_view content_of(std::string_view bytes, std::size_t least) const;

  // `decode` takes the file's bytes, and throws such causes. This adds the name.
  auto read(const std::filesystem::path& file, const auto& decode) const try {
    return decode(bytes_of(file));
  } catch (const std::system_error&) {
    throw;
  } catch (const std::runtime_error& refusal) {
    throw std::runtime_error(file.string() + " " + refusal.what());
  }

  // Refuses a foreign or oversized file without reading it.
  std::string bytes_of(const std::filesystem::path& file) const;
};

}  // namespace orloj
