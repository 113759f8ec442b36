#include "protocol/web/browser.hpp"

#include "protocol/console/terminal.hpp"

#ifdef _WIN32
#include <windows.h>
// It must follow windows.h.
#include <shellapi.h>
#else
#include <fcntl.h>
#include <spawn.h>

#include <array>

extern "C" char** environ;
#endif

namespace orloj {

#ifdef _WIN32

void open_in_browser(std::string address) {
  ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

#else

namespace {

std::string browser_program() {
  if (std::string chosen = environment_value("BROWSER"); !chosen.empty()) return chosen;
#ifdef __APPLE__
  return "open";
#else
  // Without a desktop, xdg-open would start a text browser, which cannot show the board.
  const std::string displays = environment_value("DISPLAY") + environment_value("WAYLAND_DISPLAY");
  return displays.empty() ? "" : "xdg-open";
#endif
}

}  // namespace

// The browser outlives the server: it must not get its Ctrl-C, or write to its terminal.
void open_in_browser(std::string address) {
  std::string program = browser_program();
  if (program.empty()) return;
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {0, 1, 2}) {
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  }
  pid_t browser = 0;
  posix_spawnp(&browser, program.c_str(), &streams, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  posix_spawnattr_destroy(&attributes);
}

#endif

}  // namespace orloj
