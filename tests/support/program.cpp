#include "tests/support/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <utility>

namespace orloj {
namespace {

class Patience {
 public:
  static constexpr int kMilliseconds = 60'000;

  void check(std::string_view awaited) const {
    if (std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(kMilliseconds)) {
      throw std::runtime_error("gave up waiting for " + std::string(awaited));
    }
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void close_pipe(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void read_pipe(int& descriptor, std::string& text) {
  std::array<char, 1 << 16> buffer;
  const ssize_t size = read(descriptor, buffer.data(), buffer.size());
  size > 0 ? static_cast<void>(text.append(buffer.data(), size)) : close_pipe(descriptor);
}

// env(1) adjusts the environment, and then becomes the program.
Lines full_command(const Lines& arguments, const Lines& environment) {
  Lines words{"env", "--default-signal", "-u", "ORLOJ_VARIANT", "XDG_DATA_HOME=/nonexistent"};
  words.insert(words.end(), environment.begin(), environment.end());
  words.emplace_back(ORLOJ_PROGRAM);
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

}  // namespace

Program::Program(const Lines& arguments, const Lines& environment) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 3> theirs{};
  const std::array ours{&input_, &output_, &errors_};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    theirs[stream] = ends[stream == 0 ? 0 : 1];
    *ours[stream] = ends[stream == 0 ? 1 : 0];
    posix_spawn_file_actions_adddup2(&actions, theirs[stream], stream);
  }
  fcntl(input_, F_SETFL, O_NONBLOCK);
  Lines words = full_command(arguments, environment);
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  const int error = posix_spawnp(&child_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (int& descriptor : theirs) close_pipe(descriptor);
  if (error != 0) throw std::runtime_error("cannot start " ORLOJ_PROGRAM);
}

Program::~Program() {
  if (child_ != 0) {
    signal(SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  for (int* descriptor : {&input_, &output_, &errors_}) close_pipe(*descriptor);
}

void Program::exchange(std::string_view& unsent) {
  std::array<pollfd, 3> pipes{
      {{unsent.empty() ? -1 : input_, POLLOUT, 0}, {output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
  poll(pipes.data(), pipes.size(), Patience::kMilliseconds);
  if (pipes[0].revents != 0) {
    const ssize_t size = ::write(input_, unsent.data(), unsent.size());
    // A program may end before it has read all of its input.
    unsent.remove_prefix(size >= 0 ? size : unsent.size());
  }
  if (pipes[1].revents != 0) read_pipe(output_, unread_);
  if (pipes[2].revents != 0) read_pipe(errors_, error_text_);
}

void Program::write(std::string_view bytes) {
  for (const Patience patience; !bytes.empty(); patience.check("it to read")) exchange(bytes);
}

Lines Program::read_through(std::string_view prefix) {
  Lines lines;
  for (const Patience patience; lines.empty() || !lines.back().starts_with(prefix);) {
    patience.check(prefix);
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
      lines.push_back(unread_.substr(0, end));
      unread_.erase(0, end + 1);
    } else if (output_ < 0) {
      throw std::runtime_error("it ended before " + std::string(prefix) + "\n" + error_text_);
    } else {
      std::string_view nothing;
      exchange(nothing);
    }
  }
  return lines;
}

std::string Program::ask(const std::string& lines, std::string_view prefix) {
  send(lines);
  return read_through(prefix).back();
}

void Program::close_input() { close_pipe(input_); }
void Program::close_output() { close_pipe(output_); }
void Program::signal(int number) const { kill(child_, number); }

void Program::wait_until_idle() const {
  clockid_t clock{};
  if (clock_getcpuclockid(child_, &clock) != 0) throw std::runtime_error("it has no clock");
  const auto used = [clock] {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  };
  for (const Patience patience;; patience.check("it to fall idle")) {
    const auto before = used();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    // A sanitizer's own thread takes a little.
    if (used() - before < std::chrono::milliseconds(1)) return;
  }
}

int Program::thread_count() const {
  const std::filesystem::directory_iterator tasks("/proc/" + std::to_string(child_) + "/task");
  return static_cast<int>(std::distance(tasks, {}));
}

void Program::wait_for_threads(int count) const {
  for (const Patience patience; thread_count() < count; patience.check("its threads to start")) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

Finished Program::wait() {
  std::string_view nothing;
  for (const Patience patience; output_ >= 0 || errors_ >= 0; patience.check("it to end")) {
    exchange(nothing);
  }
  int status = 0;
  waitpid(std::exchange(child_, 0), &status, 0);
  Finished finished{
      WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), {}, error_text_};
  std::istringstream text(unread_);
  for (std::string line; std::getline(text, line);) finished.output.push_back(line);
  return finished;
}

Finished Program::finish() {
  close_input();
  return wait();
}

Finished run_orloj(const Lines& arguments, std::string_view input, const Lines& environment) {
  Program program(arguments, environment);
  program.write(input);
  return program.finish();
}

Lines starting_with(const Lines& lines, std::string_view prefix) {
  Lines found = lines;
  std::erase_if(found, [&](const std::string& line) { return !line.starts_with(prefix); });
  return found;
}

std::string word_after(const std::string& line, std::string_view name) {
  std::istringstream words(line);
  for (std::string word; words >> word;) {
    if (word == name && words >> word) return word;
  }
  return {};
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool mentions(const Lines& lines, std::string_view part) {
  return std::any_of(lines.begin(), lines.end(),
                     [&](const std::string& line) { return mentions(line, part); });
}

}  // namespace orloj
