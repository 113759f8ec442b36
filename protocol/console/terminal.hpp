// What the operating system knows about the standard streams, and its signals about them.
#pragma once

#include <atomic>
#include <csignal>
#include <filesystem>
#include <string>

namespace orloj {

enum class Stream { kInput, kOutput, kErrors };

// In columns, for a terminal that does not say.
inline constexpr int kDefaultWidth = 80;

// Makes them carry bytes unchanged, and a terminal show UTF-8 and colours. Call it first of all.
void prepare_standard_streams();

// Empty if it is not set.
std::string environment_value(const char* name);

bool is_terminal(Stream stream);
// On a terminal, unless NO_COLOR is set or TERM is "dumb".
bool wants_colour(Stream stream);
// In columns; 0 if it is no terminal.
int terminal_width(Stream stream);
// Whether the stream leads to this file or pipe.
bool leads_to(Stream stream, const std::filesystem::path& file);

// From now on the process ends, with status 0, as soon as nothing can read its standard output,
// whether or not it is writing. Windows has no way to tell.
void exit_when_output_closes();

// While it lives, Ctrl-C calls the handler.
class InterruptHandler {
 public:
  explicit InterruptHandler(void (*handler)(int)) : previous_(std::signal(SIGINT, handler)) {}
  ~InterruptHandler() { std::signal(SIGINT, previous_); }
  InterruptHandler(const InterruptHandler&) = delete;
  InterruptHandler& operator=(const InterruptHandler&) = delete;

 private:
  void (*previous_)(int);
};

// While it lives, Ctrl-C sets a flag and does not end the process. Reading from a terminal or a
// pipe is not woken by it, so keep it only round the work.
class InterruptCatcher : InterruptHandler {
 public:
  InterruptCatcher();

  // Cleared by the constructor. For SearchControl and PerftOptions.
  const std::atomic<bool>* flag() const;
  bool caught() const { return flag()->load(); }
};

// Ctrl-C then writes the text to standard output, and ends the process. The text must outlive it.
InterruptHandler write_on_interrupt(const std::string& text);

}  // namespace orloj
