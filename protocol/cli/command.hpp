// What a command says about itself, and what it is given when it runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace orloj {

inline constexpr int kExitSuccess = 0;
inline constexpr int kExitFailure = 1;  // bad data too
inline constexpr int kExitBadUsage = 2;

// Ends the program with kExitBadUsage. Any other exception ends it with kExitFailure.
class BadUsage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Flag {
  std::string name;   // without the dashes
  std::string value;  // its name in the help, such as "MS"; empty if the flag takes none
  std::string help;
  bool repeats = false;
};

// The words that belong to no flag.
struct Operands {
  std::string name = {};  // in the help, such as "FILE..."
  std::size_t least = 0;
  std::size_t most = 0;
};

struct Arguments {
  std::map<std::string, std::vector<std::string>> flags;  // those given, with their values
  std::vector<std::string> operands;

  bool has(const std::string& flag) const { return flags.contains(flag); }
  std::optional<std::string> text(const std::string& flag) const;
  std::vector<std::string> texts(const std::string& flag) const;
  // Throws BadUsage unless it is a whole number within the range.
  std::optional<std::int64_t> number(const std::string& flag, std::int64_t least,
                                     std::int64_t most) const;
};

struct Command {
  std::string name;
  std::string alias = {};
  std::string summary;       // one line for the list of commands, with no final stop
  std::string details = {};  // for its own help, which breaks the lines
  Operands operands = {};
  std::vector<Flag> flags = {};
  std::vector<std::string> examples = {};
  int (*run)(const Arguments&) = nullptr;  // returns the exit status
  std::vector<Command> subcommands = {};   // in place of operands, flags and run
};

// One for each file in protocol/cli/commands. A new command is a new commands/NAME.cpp that defines
// `Command NAME_command()`: the build finds it.
std::vector<Command> all_commands();

}  // namespace orloj
