// Runs the real executable through pipes.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace orloj {

using Lines = std::vector<std::string>;

struct Finished {
  int status;  // the exit status, or 128 and the number of the signal
  Lines output;
  std::string errors;
};

// It sees neither the user's ORLOJ_VARIANT nor the user's tables. Every wait throws
// std::runtime_error after a minute, so a hang fails its test, and a busy machine does not.
class Program {
 public:
  // Each entry of `environment` is NAME=VALUE.
  explicit Program(const Lines& arguments = {}, const Lines& environment = {});
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void write(std::string_view bytes);
  void send(const std::string& lines) { write(lines + '\n'); }
  // The lines up to and including the next that starts with `prefix`.
  Lines read_through(std::string_view prefix);
  // Sends, and returns the next line that starts with `prefix`.
  std::string ask(const std::string& lines, std::string_view prefix);

  void close_input();
  void close_output();
  void signal(int number) const;
  // Returns once it has used no processor time for a while.
  void wait_until_idle() const;
  // A search starts its helper threads only after 2,000 nodes, and keeps them when it ends.
  int thread_count() const;
  // Reads no output meanwhile.
  void wait_for_threads(int count) const;
  // Waits for it to end by itself. The output is what has not been read yet.
  Finished wait();
  // Ends its input first.
  Finished finish();

 private:
  // Moves what can be moved through the pipes, waiting until something can.
  void exchange(std::string_view& unsent);

  pid_t child_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unread_;
  std::string error_text_;
};

Finished run_orloj(const Lines& arguments, std::string_view input = {},
                   const Lines& environment = {});

Lines starting_with(const Lines& lines, std::string_view prefix);
// The word after `name` in a line such as "info depth 3 nodes 50"; empty if there is none.
std::string word_after(const std::string& line, std::string_view name);
bool mentions(std::string_view text, std::string_view part);
bool mentions(const Lines& lines, std::string_view part);

}  // namespace orloj
