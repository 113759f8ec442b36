#include "protocol/cli/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "protocol/cli/output.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

namespace po = boost::program_options;

constexpr std::size_t kHelpIndent = 23;

std::vector<po::option> split_into_flags(const Command& command,
                                         const std::vector<std::string>& words) {
  po::options_description known;
  known.add_options()("help,h", "");
  for (const Flag& flag : command.flags) {
    const bool takes_no_value = flag.value.empty();
    known.add_options()(flag.name.c_str(), new po::untyped_value(takes_no_value));
  }
  // An abbreviation that works today would stop working when a flag is added.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(style).run().options;
  } catch (const po::error& error) {
    throw BadUsage(error.what());
  }
}

void check_counts(const Command& command, const Arguments& arguments) {
  for (const Flag& flag : command.flags) {
    const std::vector<std::string> values = arguments.texts(flag.name);
    if (!flag.repeats && values.size() > 1) {
      throw BadUsage(fmt::format("--{} is given more than once", flag.name));
    }
    // Boost would take the next flag for the value.
    if (std::ranges::any_of(values,
                            [](const std::string& value) { return value.starts_with("--"); })) {
      throw BadUsage(fmt::format("--{} needs a value: {}", flag.name, flag.value));
    }
  }
  const Operands& wanted = command.operands;
  if (arguments.operands.size() < wanted.least) throw BadUsage(wanted.name + " is missing");
  if (arguments.operands.size() > wanted.most) {
    throw BadUsage(fmt::format("{} belongs to no flag; a value with spaces needs quotes",
                               in_quotes(arguments.operands[wanted.most])));
  }
}

std::string paragraphs(std::string_view text) {
  std::string lines;
  while (!(text = trimmed(text)).empty()) lines += '\n' + wrapped("", take_until(text, '\n'), 0);
  return lines;
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const po::option& option : split_into_flags(command, words)) {
    auto& values =
        option.string_key.empty() ? arguments.operands : arguments.flags[option.string_key];
    values.insert(values.end(), option.value.begin(), option.value.end());
  }
  if (!arguments.has("help")) check_counts(command, arguments);
  return arguments;
}

std::string help_text(const Command& command, const std::string& called) {
  const bool is_group = !command.subcommands.empty();
  const std::string usage =
      fmt::format("{} {}[FLAGS] {}", called, is_group ? "COMMAND " : "", command.operands.name);
  std::string text = fmt::format("Usage: {}\n", trimmed(usage));
  text += paragraphs(command.summary + ".\n" + command.details);
  if (is_group) text += "\nCommands:\n";
  for (const Command& subcommand : command.subcommands) {
    text += wrapped("  " + subcommand.name, subcommand.summary, kHelpIndent / 2 + 2);
  }
  text += "\nFlags:\n";
  for (const Flag& flag : command.flags) {
    text += wrapped(fmt::format("  --{} {}", flag.name, flag.value), flag.help, kHelpIndent);
  }
  text += wrapped("  --help", is_group ? "this help or, after a command, its own" : "this help",
                  kHelpIndent);
  if (!command.examples.empty()) text += "\nExamples:\n";
  for (const std::string& example : command.examples) text += fmt::format("  {}\n", example);
  return text;
}

}  // namespace orloj
