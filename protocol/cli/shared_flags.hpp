// The flags that keep one spelling and one meaning in every command.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/cli/command.hpp"
#include "protocol/host/engine_options.hpp"
#include "protocol/pages/language.hpp"

namespace orloj {

// Runs `read`, and has a refusal say where the text came from.
template <typename Refusal, typename Read>
auto reading(std::string_view source, Read read) {
  try {
    return read();
  } catch (const BadInput& refusal) {
    throw Refusal(std::string(source) + ": " + refusal.what());
  }
}

// Some of variant, fen, moves, level, depth, movetime, nodes, threads, hash, option and json, and
// then the command's own. An own flag with one of those names gives it another help text.
std::vector<Flag> shared_flags(std::initializer_list<std::string_view> names,
                               const std::vector<Flag>& own = {});

// From --variant, or --option UCI_Variant=NAME.
std::optional<RuleSet> asked_rules(const Arguments& arguments);
// That, else the one in ORLOJ_VARIANT, else the default.
RuleSet chosen_rules(const Arguments& arguments);
// From --fen and --moves.
Game chosen_game(const Arguments& arguments, RuleSet rules, DrawSettings draw_settings = {});
// From --depth, --movetime and --nodes.
Limits chosen_limits(const Arguments& arguments);
// From --threads.
int chosen_threads(const Arguments& arguments, int default_threads);
// From --hash, or --option Hash=MB.
std::size_t chosen_hash_megabytes(const Arguments& arguments,
                                  std::size_t usual = kDefaultHashMegabytes);

Flag no_book_flag();
Flag language_flag();
Language chosen_language(const Arguments& arguments);

// Sets the rule set, and then what --threads, --hash, --level and each --option ask for.
void configure(EngineOptions& options, const Arguments& arguments, RuleSet rules,
               int default_threads);
// Call after searching: names each damaged tablebase file once, on standard error.
void print_warnings(EngineOptions& options);

}  // namespace orloj
