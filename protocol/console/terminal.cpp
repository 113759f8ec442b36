#include "protocol/console/terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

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

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool wants_colour(Stream stream) {
  return is_terminal(stream) && environment_value("NO_COLOR").empty() &&
         environment_value("TERM") != "dumb";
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
