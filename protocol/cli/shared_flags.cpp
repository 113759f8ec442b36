#include "protocol/cli/shared_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::int64_t kMaxMilliseconds = 1'000'000'000;
constexpr std::int64_t kMaxNodes = 1'000'000'000'000'000;

std::vector<Flag> every_shared_flag() {
  return {
      {"variant", "NAME",
       fmt::format("{} (default: ORLOJ_VARIANT if it is set, else {})",
                   alternatives(rule_set_names()), RuleSet().name())},
      {"fen", "FEN", "the position, such as W:Wa1,Kc3:Bb8,Kd8 (default: the start)"},
      {"moves", "MOVES", "moves to play first, such as \"1. c3-d4 f6-g5\""},
      {"level", "N", "the strength, from 1 for a beginner to 10 (default: 10, the fullest)"},
      {"style", "STYLE",
       "press takes risks to win, solid does not; auto (the default) presses against a person"},
      {"depth", "N", "search N plies deep"},
      {"movetime", "MS", "search for MS milliseconds"},
      {"nodes", "N", "search about N positions"},
      {"threads", "N", "the number of threads"},
      {"hash", "MB", fmt::format("the hash table's size (default: {})", kDefaultHashMegabytes)},
      {"option", "NAME=VALUE", "set an engine option; may be given several times", true},
      {"json", "", "print one JSON object a line, and nothing else"},
  };
}

std::pair<std::string_view, std::string_view> name_and_value(std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) return {setting, {}};
  return {trimmed(setting.substr(0, equals)), setting.substr(equals + 1)};
}

void set_from_flag(EngineOptions& options, std::string_view setting) {
  const auto [name, value] = name_and_value(setting);
  const Option& option = options.named(name);
  if (option.kind != OptionKind::kButton && name.size() == setting.size()) {
    throw BadInput(fmt::format("{0} needs a value: write \"{0}=VALUE\"", option.name));
  }
  if (option.name != "BookFile" || !options.plays_from_book()) return options.set(name, value);
  try {
    options.set(name, value);
    if (const std::string mismatch = options.file_mismatch(); !mismatch.empty())
      throw BadInput(mismatch);
  } catch (const std::runtime_error& refusal) {
    options.set(name, "");
    print_message(fmt::format("{}; the built-in book is used", refusal.what()));
  }
}

}  // namespace

std::vector<Flag> shared_flags(std::initializer_list<std::string_view> names,
                               const std::vector<Flag>& own) {
  std::vector<Flag> flags = every_shared_flag();
  std::erase_if(flags, [&](const Flag& flag) {
    return std::find(names.begin(), names.end(), flag.name) == names.end();
  });
  for (const Flag& flag : own) {
    const auto same = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& shared) { return shared.name == flag.name; });
    (same == flags.end() ? flags.emplace_back() : *same) = flag;
  }
  return flags;
}

std::optional<RuleSet> asked_rules(const Arguments& arguments) {
  std::optional<RuleSet> rules;
  if (const std::optional<std::string> name = arguments.text("variant")) {
    rules = reading<BadUsage>("--variant", [&] { return parse_rule_set(*name); });
  }
  for (const std::string& text : arguments.texts("option")) {
    const auto setting = name_and_value(text);
    if (lower_case(setting.first) != "uci_variant") continue;
    const RuleSet set =
        reading<BadUsage>("--option", [&] { return parse_rule_set(setting.second); });
    if (rules.value_or(set) != set) {
      throw BadUsage(fmt::format("both {} and {} are asked for", rules->name(), set.name()));
    }
    rules = set;
  }
  return rules;
}

RuleSet chosen_rules(const Arguments& arguments) {
  if (const std::optional<RuleSet> rules = asked_rules(arguments)) return *rules;
  const char* name = std::getenv("ORLOJ_VARIANT");
  if (name == nullptr || trimmed(name).empty()) return {};
  return reading<BadUsage>("ORLOJ_VARIANT", [&] { return parse_rule_set(name); });
}

Game chosen_game(const Arguments& arguments, RuleSet rules, DrawSettings draw_settings) {
  const std::optional<std::string> fen = arguments.text("fen");
  Game game(rules, !fen || lower_case(*fen) == "startpos"
                       ? rules.start()
                       : reading<BadInput>("--fen", [&] { return parse_fen(rules, *fen); }));
  game.set_draw_settings(draw_settings);
  reading<BadInput>("--moves", [&] { play_moves(game, arguments.text("moves").value_or("")); });
  return game;
}

Limits chosen_limits(const Arguments& arguments) {
  Limits limits;
  limits.depth = arguments.number("depth", 1, kMaxDepth);
  limits.nodes = arguments.number("nodes", 1, kMaxNodes);
  if (const auto time = arguments.number("movetime", 1, kMaxMilliseconds)) {
    limits.movetime = Milliseconds(*time);
  }
  return limits;
}

int chosen_threads(const Arguments& arguments, int default_threads) {
  const int within_limit = std::min(default_threads, kMaxThreads);
  return static_cast<int>(arguments.number("threads", 1, kMaxThreads).value_or(within_limit));
}

std::size_t chosen_hash_megabytes(const Arguments& arguments, std::size_t usual) {
  auto megabytes = arguments.number("hash", 1, kMaxHashMegabytes).value_or(usual);
  for (const std::string& text : arguments.texts("option")) {
    const auto setting = name_and_value(text);
    if (lower_case(setting.first) != "hash") continue;
    megabytes = reading<BadUsage>(
        "--option", [&] { return number_within("Hash", setting.second, 1, kMaxHashMegabytes); });
  }
  return megabytes;
}

Flag no_book_flag() { return {"no-book", "", "the engine does not play from its opening book"}; }
Flag language_flag() { return {"language", "CODE", "of the page: en (the default) or cs"}; }

Language chosen_language(const Arguments& arguments) {
  return reading<BadUsage>("--language", [&] {
    return parse_language("it", arguments.text("language").value_or("en"));
  });
}

void configure(EngineOptions& options, const Arguments& arguments, RuleSet rules,
               int default_threads) {
  options.set("Threads", std::to_string(chosen_threads(arguments, default_threads)));
  if (const auto megabytes = arguments.number("hash", 1, kMaxHashMegabytes)) {
    try {
      options.set("Hash", std::to_string(*megabytes));
    } catch (const OutOfMemory&) {
      throw OutOfMemory(fmt::format("there is not enough memory for --hash {}", *megabytes));
    }
  }
  if (const auto level = arguments.number("level", 1, kFullStrength)) {
    options.set("Level", std::to_string(*level));
  }
  if (const auto style = arguments.text("style")) {
    reading<BadUsage>("--style", [&] { options.set("Style", *style); });
  }
  options.set_rules(rules);
  for (const std::string& setting : arguments.texts("option")) {
    reading<BadUsage>("--option", [&] { set_from_flag(options, setting); });
  }
  if (const std::string mismatch = options.file_mismatch(); !mismatch.empty()) {
    throw BadInput(mismatch);
  }
}

void print_warnings(EngineOptions& options) {
  for (const std::string& warning : options.take_warnings()) print_message(warning);
}

}  // namespace orloj
