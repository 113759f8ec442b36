#include "protocol/console/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace orloj {

// A write past the limit on a file's size then fails as on a full disk, and is cleaned up after.
void prepare_standard_streams() { std::signal(SIGXFSZ, SIG_IGN); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

int terminal_width(Stream stream) {
  if (!is_terminal(stream)) return 0;
  winsize size{};
  const bool known = ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kDefaultWidth;
}

bool leads_to(Stream stream, const std::filesystem::path& file) {
  struct stat named {};
  struct stat output {};
  // A terminal or /dev/null may well be standard error too.
  return stat(file.c_str(), &named) == 0 && fstat(static_cast<int>(stream), &output) == 0 &&
         named.st_dev == output.st_dev && named.st_ino == output.st_ino && !S_ISCHR(named.st_mode);
}

void exit_when_output_closes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::thread([] {
    // Asking for no event leaves only errors and hang-ups to end the wait.
    pollfd output{STDOUT_FILENO, 0, 0};
    while (poll(&output, 1, -1) < 0) {
      if (errno != EINTR) return;
    }
    std::_Exit(EXIT_SUCCESS);
  }).detach();
}

}  // namespace orloj
