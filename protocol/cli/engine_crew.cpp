#include "protocol/cli/engine_crew.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Each has a hash table of its own, which costs nothing until the work begins.
int threads_that_fit(const Arguments& arguments) {
  const std::size_t each = chosen_hash_megabytes(arguments);
  const std::size_t spare = available_memory() / kMegabyte;
  const auto fitting = static_cast<int>(std::clamp<std::size_t>(spare / each, 1, core_count()));
  const int threads = chosen_threads(arguments, fitting);
  if (threads * each <= spare) return threads;
  throw OutOfMemory(fmt::format(
      "there is not enough memory for {} with a hash table of {} MB each: {} MB is free",
      counted(threads, "thread"), grouped_digits(each), grouped_digits(spare)));
}

}  // namespace

std::vector<Flag> with_crew_flags(std::vector<Flag> flags) {
  flags.push_back({"threads", "N", "the number of threads (default: all cores, if memory allows)"});
  flags.push_back(
      {"hash", "MB", fmt::format("each thread's hash table (default: {})", kDefaultHashMegabytes)});
  return flags;
}

EngineCrew::EngineCrew(const Arguments& arguments)
    : arguments_(arguments), members_(threads_that_fit(arguments)) {
  for (ConfiguredEngine& member : members_) engines_.push_back(&member.engine);
}

std::span<Engine* const> EngineCrew::engines_for(RuleSet rules) {
  if (rules == rules_) return engines_;
  for (ConfiguredEngine& member : members_) {
    configure(member.options, arguments_, rules, 1);
    member.engine.settings().threads = 1;
  }
  rules_ = rules;
  return engines_;
}

void EngineCrew::print_warnings() {
  for (ConfiguredEngine& member : members_) {
    for (const std::string& warning : member.options.take_warnings()) {
      if (warnings_.insert(warning).second) print_message(warning);
    }
  }
}

}  // namespace orloj
