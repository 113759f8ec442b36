#include "protocol/host/engine_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/book/book_file.hpp"
#include "engine/eval/nnue_file.hpp"
#include "engine/platform/folders.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::string_view kDefaultValue = "<default>";
constexpr std::string_view kEmptyValue = "<empty>";
constexpr std::string_view kNoNetwork = "<none>";
constexpr int kMaxMoveOverhead = 10'000;

std::string option_key(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, is_space);
  return key;
}

bool is_empty_value(std::string_view value) { return value.empty() || value == kEmptyValue; }

// People quote a path that has spaces, as they would in a shell.
std::string path_in(std::string_view value) {
  if (value.find('\0') != std::string_view::npos) throw BadInput("a path cannot hold a zero byte");
  const bool has_quotes = value.size() >= 2 && value.front() == '"' && value.back() == '"';
  return std::string(has_quotes ? value.substr(1, value.size() - 2) : value);
}

// UCI gives a title, a rating, `computer` or `human`, and a name; hosts leave some of them out.
bool is_human(std::string_view opponent) {
  for (const std::string_view word : split_words(opponent)) {
    const std::string kind = lower_case(word);
    if (kind == "human" || kind == "computer") return kind == "human";
  }
  return false;
}

using Folders = std::vector<std::filesystem::path>;

std::vector<std::filesystem::file_time_type> times_of_change(const Folders& folders) {
  std::vector<std::filesystem::file_time_type> times;
  std::error_code ignored;
  for (const std::filesystem::path& folder : folders)
    times.push_back(last_write_time(folder, ignored));
  return times;
}

// One folder, whatever its name has in it, or else several, separated as in PATH.
Folders folders_in(std::string_view value) {
  std::error_code ignored;
  const std::string whole = path_in(value);
  if (std::filesystem::is_directory(whole, ignored)) return {whole};
  Folders folders;
  const bool quotes_each = std::ranges::count(value, '"') > 2;
  for (std::string_view left = quotes_each ? value : whole; !left.empty();) {
    const std::string folder = path_in(trimmed(take_until(left, kPathSeparator)));
    if (folder.empty()) continue;
    if (!std::filesystem::is_directory(folder, ignored)) {
      throw std::runtime_error(fmt::format("TablebasePath {} is not a folder", in_quotes(folder)));
    }
    folders.emplace_back(folder);
  }
  return folders;
}

}  // namespace

template <typename Enum>
void EngineOptions::add_combo(const std::string& name, Enum& value,
                              const std::vector<std::string>& choices) {
  const auto apply = [name, choices, &value](std::string_view text) {
    value = static_cast<Enum>(choice_among(name, text, choices));
  };
  options_.push_back({.name = name,
                      .kind = OptionKind::kCombo,
                      .default_value = choices[static_cast<std::size_t>(value)],
                      .apply = apply,
                      .choices = choices});
}

// A new option is an entry here.
EngineOptions::EngineOptions(Engine& engine)
    : engine_(engine), tablebase_cache_megabytes_(kDefaultTablebaseCacheMegabytes) {
  Settings& settings = engine.settings();
  options_.push_back({.name = "UCI_Variant",
                      .kind = OptionKind::kCombo,
                      .default_value = std::string(rules_.name()),
                      .apply =
                          [this](std::string_view name) {
                            set_rules(parse_rule_set(name));
                            has_named_rules_ = true;
                          },
                      .choices = rule_set_names()});
  add_spin("DrawPlies", draw_settings_.plies, 0, kMaxDrawPlies);
  add_combo("DrawRules", draw_settings_.rules, {"rule-set", "plain"});
  add_spin("Threads", settings.threads, 1, kMaxThreads);
  add_spin("Hash", kDefaultHashMegabytes, 1, kMaxHashMegabytes, [this](int megabytes) {
    try {
      engine_.resize_hash(megabytes);
    } catch (const OutOfMemory&) {
      throw OutOfMemory(fmt::format(
          "there is not enough memory for a Hash of {} MB, so the old table is kept", megabytes));
    }
  });
  options_.push_back(
      {"Clear Hash", OptionKind::kButton, "", [this](std::string_view) { engine_.clear(); }});
  add_spin("MultiPV", settings.multi_pv, 1, kMaxMultiPv);
  add_check("Ponder", may_ponder_);
  add_spin("Move Overhead", settings.move_overhead.count(), 0, kMaxMoveOverhead,
           [&settings](int time) { settings.move_overhead = Milliseconds(time); });
  add_spin("Contempt", settings.contempt, -kMaxContempt, kMaxContempt);
  add_spin("Level", settings.level, 1, kFullStrength);
  add_combo("Style", settings.style, {"auto", "press", "solid"});
  options_.push_back(
      {"UCI_Opponent", OptionKind::kString, std::string(kEmptyValue),
       [&settings](std::string_view who) { settings.opponent_is_human = is_human(who); }});
  add_check("UCI_ShowWDL", shows_wdl_);
  options_.push_back({"EvalFile", OptionKind::kFile, std::string(kDefaultValue),
                      [this](std::string_view value) { set_network(value); }});
  options_.push_back({"PressFile", OptionKind::kFile, std::string(kDefaultValue),
                      [this](std::string_view value) { set_press_network(value); }});
  add_check("OwnBook", settings.own_book);
  options_.push_back({"BookFile", OptionKind::kFile, std::string(kDefaultValue),
                      [this](std::string_view value) { set_book(value); }});
  options_.push_back({"TablebasePath", OptionKind::kFolder, std::string(kDefaultValue),
                      [this](std::string_view value) { set_tablebase_folders(value); }});
  add_spin("TablebaseCache", kDefaultTablebaseCacheMegabytes, 1, kMaxHashMegabytes,
           [this](int megabytes) { set_tablebase_cache(megabytes); });
  options_.push_back({"Debug Log File", OptionKind::kFile, std::string(kEmptyValue),
                      [this](std::string_view file) {
                        log_.use_file(is_empty_value(file) ? "" : path_in(file));
                      }});
  // A value goes to every rule set, so that it does not matter whether UCI_Variant is set first.
  for (const Tunable& tunable : engine_.tunables(rules_)) {
    add_spin(std::string(tunable.name), tunable.value, tunable.least, tunable.most,
             [this, name = tunable.name](int value) {
               for (const RuleSet rules : RuleSet::all()) engine_.tune(rules, name, value);
             });
  }
  set_tablebase_folders(kDefaultValue);
}

void EngineOptions::add_spin(const std::string& name, int& value, int least, int most) {
  add_spin(name, value, least, most, [&value](int number) { value = number; });
}

void EngineOptions::add_check(std::string name, bool& value) {
  const auto apply = [name, &value](std::string_view text) {
    const std::string word = lower_case(text);
    if (word != "true" && word != "false") {
      throw BadInput(fmt::format("{} must be true or false, not {}", name, in_quotes(text)));
    }
    value = word == "true";
  };
  options_.push_back({std::move(name), OptionKind::kCheck, value ? "true" : "false", apply});
}

void EngineOptions::add_spin(const std::string& name, std::int64_t default_value,
                             std::int64_t least, std::int64_t most,
                             const std::function<void(int)>& apply) {
  const auto parse_and_apply = [=](std::string_view text) {
    apply(static_cast<int>(number_within(name, text, least, most)));
  };
  options_.push_back(
      {name, OptionKind::kSpin, std::to_string(default_value), parse_and_apply, least, most});
}

const Option& EngineOptions::named(std::string_view name) const {
  const std::string key = option_key(name);
  std::vector<std::string> names;
  for (const Option& option : options_) {
    if (option_key(option.name) == key) return option;
    names.push_back(option.name);
  }
  throw BadInput(fmt::format("there is no option {}: the options are {}", in_quotes(name),
                             joined(names, ", ")));
}

void EngineOptions::set(std::string_view name, std::string_view value) {
  const Option& option = named(name);
  option.apply(trimmed(value));
  log_.note(fmt::format("{} = {}", option.name, value));
}

void EngineOptions::set_rules(RuleSet rules) {
  if (rules == rules_) return;
  rules_ = rules;
  for (const Tunable& tunable : engine_.tunables(rules_)) {
    std::ranges::find(options_, tunable.name, &Option::name)->default_value =
        std::to_string(tunable.value);
  }
  open_tablebases();
}

void EngineOptions::get_ready() {
  if (plays_from_book()) engine_.book(rules_);
  engine_.press_network(rules_);
}

Game EngineOptions::new_game(const Position& start) const {
  Game game(rules_, start);
  game.set_draw_settings(draw_settings_);
  return game;
}

void EngineOptions::set_network(std::string_view value) {
  if (is_empty_value(value) || value == kDefaultValue || value == kNoNetwork) {
    for (const RuleSet rules : RuleSet::all()) {
      value == kNoNetwork ? engine_.use_no_network(rules) : engine_.use_default_network(rules);
    }
    loaded_families_.clear();
    return;
  }
  const std::string file = path_in(value);
  const std::string family = network_family(file);
  if (has_named_rules_ && family != rules_.description().family) {
    throw std::runtime_error(fmt::format("{} is a network for {}, so it cannot be used for {}",
                                         file, in_quotes(family), rules_.name()));
  }
  for (const RuleSet rules : RuleSet::all()) {
    if (rules.description().family != family) continue;
    engine_.load_network(rules, file);
    loaded_families_.insert(family);
    warnings_given_.erase(file_mismatch());
    return;
  }
  throw std::runtime_error(fmt::format("{} is a network for {}, which is not played here",
                                       in_quotes(file), in_quotes(family)));
}

void EngineOptions::set_press_network(std::string_view value) {
  if (is_empty_value(value) || value == kDefaultValue || value == kNoNetwork) {
    for (const RuleSet rules : RuleSet::all()) {
      value == kNoNetwork ? engine_.use_no_press_network(rules)
                          : engine_.use_default_press_network(rules);
    }
    return;
  }
  const std::string file = path_in(value);
  const std::string family = network_family(file);
  for (const RuleSet rules : RuleSet::all()) {
    if (press_family(rules.description().family) != family) continue;
    if (has_named_rules_ && rules.description().family != rules_.description().family) break;
    return engine_.load_press_network(rules, file);
  }
  throw std::runtime_error(fmt::format("{} is a network for {}, and not one for pressing in {}",
                                       in_quotes(file), in_quotes(family), rules_.name()));
}

void EngineOptions::set_book(std::string_view value) {
  if (is_empty_value(value) || value == kDefaultValue) {
    for (const RuleSet rules : RuleSet::all()) engine_.use_default_book(rules);
    book_file_.clear();
    return;
  }
  const std::string file = path_in(value);
  const RuleSet rules = has_named_rules_ ? rules_ : read_book(file).rules();
  engine_.load_book(rules, file);
  book_file_ = file;
  book_rules_ = rules;
}

void EngineOptions::set_tablebase_folders(std::string_view value) {
  Folders folders;
  if (value == kDefaultValue) {
    if (auto usual = default_tablebase_folder(); !usual.empty())
      folders.push_back(std::move(usual));
  } else if (!is_empty_value(value)) {
    folders = folders_in(value);
  }
  tablebase_folders_ = std::move(folders);
  open_tablebases();
}

void EngineOptions::set_tablebase_cache(std::size_t megabytes) {
  if (megabytes * kMegabyte > available_memory()) {
    throw OutOfMemory(fmt::format(
        "there is not enough memory for a TablebaseCache of {} MB, so the old one is kept",
        megabytes));
  }
  tablebase_cache_megabytes_ = megabytes;
  open_tablebases();
}

void EngineOptions::refresh_tablebases() {
  if (times_of_change(tablebase_folders_) != tablebase_folder_times_) open_tablebases();
}

void EngineOptions::open_tablebases() {
  tablebase_folder_times_ = times_of_change(tablebase_folders_);
  tablebases_ =
      tablebase_folders_.empty()
          ? nullptr
          : std::make_shared<Tablebases>(tablebase_folders_, rules_, tablebase_cache_megabytes_);
  engine_.use_tablebases(tablebases_);
}

std::string EngineOptions::file_mismatch() const {
  const std::string family(rules_.description().family);
  if (!book_file_.empty() && book_rules_.description().family != family) {
    return fmt::format("BookFile is a book for {}, so it cannot be used for {}", book_rules_.name(),
                       rules_.name());
  }
  if (loaded_families_.empty() || loaded_families_.contains(family)) return {};
  return fmt::format("EvalFile is a network for {}, so it cannot be used for {}",
                     *loaded_families_.begin(), rules_.name());
}

std::vector<std::string> EngineOptions::take_warnings() {
  std::vector<std::string> warnings;
  const auto warn = [&](const std::string& text) {
    if (!text.empty() && warnings_given_.insert(text).second) warnings.push_back(text);
  };
  warn(file_mismatch());
  if (tablebases_) {
    for (const TablebaseFault& fault : tablebases_->take_faults()) warn(fault_text(fault));
  }
  return warnings;
}

}  // namespace orloj
