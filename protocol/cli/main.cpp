// Finds the command that the arguments name or, with none, serves a host.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <new>

#include "protocol/cli/command_line.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/host/version.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/session.hpp"

namespace orloj {
namespace {

// The host's first command chooses the protocol.
int serve_host() {
  exit_when_output_closes();
  if (is_terminal(Stream::kInput)) {
    print_message("waiting for UCI commands; type help or quit, or run orloj --help");
  }
  HostInput input(std::cin);
  const std::optional<HostLine>& first = input.peek();
  if (first && first->text == "xboard") {
    xboard::Session(std::cout).run(input);
  } else {
    run_uci(input, std::cout);
  }
  return kExitSuccess;
}

int print_version(const Arguments& /*arguments*/) {
  print_line(kNameAndVersion);
  return kExitSuccess;
}

Command program_command() {
  return {.name = "orloj",
          .summary = "Orloj is an engine for Czech Draughts and Gothic Checkers",
          .details =
              "With no command it speaks to a host on standard input and output. The exit status "
              "is 0 for success, 1 for bad data or a failure, and 2 for bad usage.",
          .flags = {{"version", "", "the engine's name and version"}},
          .examples = {"orloj analyse --variant gothic --movetime 3000", "orloj analyse --help"},
          .run = print_version,
          .subcommands = all_commands()};
}

const Command& find_subcommand(const Command& group, const std::string& word) {
  std::vector<std::string> names;
  for (const Command& command : group.subcommands) {
    if (!word.empty() && (word == command.name || word == command.alias)) return command;
    names.push_back(command.name);
  }
  throw BadUsage(
      fmt::format("{}: choose {}",
                  word.empty() ? "a command is missing" : "there is no command " + in_quotes(word),
                  alternatives(names)));
}

// Adds to `called` each command that it enters.
int run_command(const Command& command, std::vector<std::string> words, std::string& called) {
  if (!command.subcommands.empty() && !words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.empty() ? "" : words.front();
  const bool own_flag = first == "--help" || first == "-h" || first == "--version";
  if (!command.subcommands.empty() && !own_flag) {
    const Command& subcommand = find_subcommand(command, first);
    called += ' ' + subcommand.name;
    words.erase(words.begin());
    return run_command(subcommand, std::move(words), called);
  }
  const Arguments arguments = parse_arguments(command, words);
  if (!arguments.has("help")) return command.run(arguments);
  print(help_text(command, called));
  return kExitSuccess;
}

int run_program(const std::vector<std::string>& words) {
  std::string called = "orloj";
  try {
    return words.empty() ? serve_host() : run_command(program_command(), words, called);
  } catch (const BadUsage& refusal) {
    print_message(refusal.what());
    std::cerr << "See: " << called << " --help\n";
    return kExitBadUsage;
  } catch (const std::bad_alloc&) {
    print_message("out of memory");
  } catch (const std::exception& failure) {
    print_message(failure.what());
  }
  return kExitFailure;
}

}  // namespace
}  // namespace orloj

int main(int argc, char** argv) {
  orloj::prepare_standard_streams();
  // Gives the streams buffers of their own; otherwise each byte read is a call into C's stdio.
  std::ios::sync_with_stdio(false);
  return orloj::run_program({argv + std::min(argc, 1), argv + argc});
}
