#include "engine/platform/folders.hpp"

#include <cstdlib>
#include <system_error>

namespace orloj {
namespace {

// The XDG standard has a relative path ignored.
std::filesystem::path folder_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  const std::filesystem::path folder = value == nullptr ? "" : value;
  return folder.is_absolute() ? folder : std::filesystem::path();
}

}  // namespace

std::filesystem::path user_data_folder() {
  if (auto data = folder_in_environment("XDG_DATA_HOME"); !data.empty()) return data;
#ifdef _WIN32
  return folder_in_environment("LOCALAPPDATA");
#else
  const std::filesystem::path home = folder_in_environment("HOME");
  return home.empty() ? home : home / ".local" / "share";
#endif
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder.string());
}

}  // namespace orloj
