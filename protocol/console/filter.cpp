#include "protocol/console/filter.hpp"

#include <cstdio>
#include <memory>

namespace orloj {

// Through files, since pipes both ways could fill up and block.
std::optional<std::string> run_filter(std::vector<std::string> command, std::string_view input) {
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  const File source(std::tmpfile(), std::fclose);
  const File result(std::tmpfile(), std::fclose);
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index)
    arguments[index] = command[index].data();
  if (!source || !result ||
      std::fwrite(input.data(), 1, input.size(), source.get()) != input.size() ||
      std::fseek(source.get(), 0, SEEK_SET) != 0 ||
      !run_program(arguments.data(), fileno(source.get()), fileno(result.get())) ||
      std::fseek(result.get(), 0, SEEK_END) != 0) {
    return std::nullopt;
  }
  std::string output(static_cast<std::size_t>(std::ftell(result.get())), '\0');
  if (std::fseek(result.get(), 0, SEEK_SET) != 0) return std::nullopt;
  output.resize(std::fread(output.data(), 1, output.size(), result.get()));
  return output;
}

}  // namespace orloj
