#include "protocol/console/terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string_view>

namespace orloj {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupt_caught = false;

void note_interrupt([[maybe_unused]] int signal) {
  interrupt_caught = true;
#ifdef _WIN32
  // There a handler serves only once.
  std::signal(signal, note_interrupt);
#endif
}

std::atomic<const std::string*> interrupt_message = nullptr;

void write_interrupt_message(int signal) {
  const std::string& text = *interrupt_message;
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, text.data(), text.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

bool wants_colour(Stream stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

InterruptCatcher::InterruptCatcher() : InterruptHandler(note_interrupt) {
  interrupt_caught = false;
}

const std::atomic<bool>* InterruptCatcher::flag() const { return &interrupt_caught; }

InterruptHandler write_on_interrupt(const std::string& text) {
  interrupt_message = &text;
  return InterruptHandler(write_interrupt_message);
}

}  // namespace orloj
