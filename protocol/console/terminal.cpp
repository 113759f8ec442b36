#include "protocol/console/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <utility>

namespace orloj {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupt_caught = false;

void note_interrupt(int /*signal*/) { interrupt_caught = true; }

std::atomic<const std::string*> last_words = nullptr;

void say_last_words(int signal) {
  if (const std::string* text = last_words) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, text->data(), text->size());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

int descriptor_of(Stream stream) { return static_cast<int>(stream); }

}  // namespace

bool is_terminal(Stream stream) { return isatty(descriptor_of(stream)) != 0; }

bool wants_colour(Stream stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

int terminal_width(Stream stream) {
  constexpr int kUsualWidth = 80;
  if (!is_terminal(stream)) return 0;
  winsize size{};
  const bool known = ioctl(descriptor_of(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kUsualWidth;
}

bool is_standard_output(const std::filesystem::path& file) {
  struct stat named {};
  struct stat output {};
  // A terminal or /dev/null may well be standard error too.
  return stat(file.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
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

InterruptCatcher::InterruptCatcher() {
  interrupt_caught = false;
  previous_ = std::signal(SIGINT, note_interrupt);
}

InterruptCatcher::~InterruptCatcher() { std::signal(SIGINT, previous_); }

const std::atomic<bool>* InterruptCatcher::flag() const { return &interrupt_caught; }

LastWords::LastWords(std::string text) : text_(std::move(text)) {
  last_words = &text_;
  previous_ = std::signal(SIGINT, say_last_words);
}

LastWords::~LastWords() {
  std::signal(SIGINT, previous_);
  last_words = nullptr;
}

}  // namespace orloj
