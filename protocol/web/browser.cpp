#include "protocol/web/browser.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
// It must follow windows.h.
#include <shellapi.h>
#else
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace orloj {

#ifdef _WIN32

void open_in_browser(const std::string& address) {
  ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

#else

namespace {

constexpr int kFirstOwnDescriptor = 3;
constexpr int kDescriptorsAtStart = 64;

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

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

// The browser outlives the server: it must not get its Ctrl-C, write to its terminal, or inherit
// the listening socket, which would keep the port busy.
[[noreturn]] void become_browser(const std::string& program, const std::string& address) {
  setsid();
  const int nowhere = open("/dev/null", O_RDWR);
  for (int standard = 0; standard < kFirstOwnDescriptor; ++standard) dup2(nowhere, standard);
  for (int own = kFirstOwnDescriptor; own < nowhere + kDescriptorsAtStart; ++own) close(own);
  execlp(program.c_str(), program.c_str(), address.c_str(), nullptr);
  _exit(EXIT_FAILURE);
}

}  // namespace

void open_in_browser(const std::string& address) {
  const std::string program = browser_program();
  if (program.empty()) return;
  // It is started by a child that ends at once, so that nobody has to wait for it.
  const pid_t child = fork();
  if (child == 0) {
    if (fork() == 0) become_browser(program, address);
    _exit(EXIT_SUCCESS);
  }
  if (child > 0) waitpid(child, nullptr, 0);
}

#endif

}  // namespace orloj
