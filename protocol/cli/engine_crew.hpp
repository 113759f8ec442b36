// Engines of one thread each, for the commands that search many positions side by side.
#pragma once

#include <deque>
#include <set>
#include <span>

#include "protocol/cli/command.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

// With the help for --threads and --hash that fits a crew.
std::vector<Flag> with_crew_flags(std::vector<Flag> flags);

class EngineCrew {
 public:
  // As many as --threads says, or as there are cores and memory. Throws OutOfMemory.
  explicit EngineCrew(const Arguments& arguments);

  std::size_t size() const { return members_.size(); }
  // Configured by the flags, for this rule set.
  std::span<Engine* const> engines_for(RuleSet rules);
  // After engines_for().
  DrawSettings draw_settings() const { return members_.front().options.draw_settings(); }
  // Each once, on standard error.
  void print_warnings();

 private:
  const Arguments& arguments_;
  std::deque<ConfiguredEngine> members_;
  std::vector<Engine*> engines_;
  std::optional<RuleSet> rules_;  // that they are configured for
  std::set<std::string> warnings_;
};

}  // namespace orloj
