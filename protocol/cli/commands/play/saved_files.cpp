#include "protocol/cli/commands/play/saved_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

#include "engine/platform/atomic_file.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string unused_file_name() {
  std::string name = "orloj-game.pdn";
  for (int number = 2; exists(std::filesystem::symlink_status(name)); ++number) {
    name = fmt::format("orloj-game-{}.pdn", number);
  }
  return name;
}

std::string bytes_of(const std::string& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::system_error(errno, std::generic_category(), "cannot read " + file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

void SavedFiles::adopt(const std::string& file) {
  if (std::filesystem::is_regular_file(file)) copies_.push_back({file, bytes_of(file)});
}

std::string SavedFiles::save(std::string file, const std::string& game) {
  const bool is_named = !file.empty();
  if (!is_named) file = copies_.empty() ? unused_file_name() : copies_.back().file.string();
  const std::optional<std::string> content = content_with(file, game);
  if (!content && !is_named) return save(unused_file_name(), game);
  if (!content) {
    throw BadInput(
        fmt::format("{} {}; choose another name", in_quotes(file),
                    copy_in(file) != nullptr ? "has been edited since" : "exists already"));
  }
  // Renaming would replace even a file that may not be written.
  if (std::filesystem::exists(file) && !std::ofstream(file, std::ios::app)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file);
  }
  AtomicFile saved(file);
  saved.write(*content);
  saved.commit();
  copies_.push_back({file, game});
  return file;
}

const SavedFiles::Copy* SavedFiles::copy_in(const std::string& file) const {
  const auto found = std::find_if(copies_.rbegin(), copies_.rend(), [&](const Copy& copy) {
    std::error_code missing;
    return std::filesystem::equivalent(copy.file, file, missing);
  });
  return found == copies_.rend() ? nullptr : &*found;
}

// What the file is to hold. Nothing if the game has no place there.
std::optional<std::string> SavedFiles::content_with(const std::string& file,
                                                    const std::string& game) const {
  if (!std::filesystem::exists(file)) return game;
  const Copy* copy = copy_in(file);
  if (copy == nullptr || !std::filesystem::is_regular_file(file)) return std::nullopt;
  std::string content = bytes_of(file);
  if (content == copy->text) return game;
  const std::size_t place = content.find(copy->text);
  // UTF-8 cannot stand in the middle of UTF-16.
  if (place == std::string::npos || content.find('\0') != std::string::npos) return std::nullopt;
  return content.replace(place, copy->text.size(), game);
}

}  // namespace orloj
