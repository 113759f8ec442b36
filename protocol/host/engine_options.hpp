// The one list of engine options, which every front end sets by name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "protocol/host/debug_log.hpp"

namespace orloj {

inline constexpr int kMaxDrawPlies = 10'000;

enum class OptionKind {
  kCheck,   // true or false
  kSpin,    // from `least` to `most`
  kCombo,   // one of `choices`
  kButton,  // takes no value
  kString,
  kFile,  // names a file or a folder, as the next does: keep both from a web page
  kFolder,
};

struct Option {
  std::string name;
  OptionKind kind;
  std::string default_value;
  std::function<void(std::string_view value)> apply;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::vector<std::string> choices = {};
};

// Starts with every option at its default, the tablebases of the default folder among them. The
// engine must outlive it, and must not be searching during a call that is not const.
class EngineOptions {
 public:
  explicit EngineOptions(Engine& engine);
  EngineOptions(const EngineOptions&) = delete;
  EngineOptions& operator=(const EngineOptions&) = delete;

  const std::vector<Option>& all() const { return options_; }
  // In any letter case, with or without the spaces. Throws BadInput, which lists the names.
  const Option& named(std::string_view name) const;
  // Throws BadInput for a wrong name or value, and another std::runtime_error if the memory or the
  // file cannot be had. Nothing has changed then.
  void set(std::string_view name, std::string_view value);
  // The same as setting UCI_Variant.
  void set_rules(RuleSet rules);
  // Opens the tablebases again, if files have come to their folders or left them.
  void refresh_tablebases();
  // Unpacks the book if it is to be used, so that no clock runs meanwhile.
  void get_ready();

  RuleSet rules() const { return rules_; }
  DrawSettings draw_settings() const { return draw_settings_; }
  bool shows_wdl() const { return shows_wdl_; }
  // Those of the rule set in use; null if TablebasePath is <empty>.
  const std::shared_ptr<const Tablebases>& tablebases() const { return tablebases_; }
  const std::vector<std::filesystem::path>& tablebase_folders() const { return tablebase_folders_; }
  bool plays_from_book() const { return engine_.settings().own_book; }
  // Empty for the built-in ones.
  const std::string& book_file() const { return book_file_; }
  DebugLog& log() { return log_; }

  // Under the rule set and the draw rules in use.
  Game new_game() const { return new_game(rules_.start()); }
  Game new_game(const Position& start) const;

  // EvalFile and BookFile may come before UCI_Variant, so a file for the wrong game cannot always
  // be refused as it is set. Says that one is not in use, or is empty.
  std::string file_mismatch() const;
  // Call after each search: that mismatch and each damaged tablebase file, once.
  std::vector<std::string> take_warnings();

 private:
  void add_spin(const std::string& name, int& value, int least, int most);
  void add_check(std::string name, bool& value);
  // The choices are in the order of the enumerators.
  template <typename Enum>
  void add_combo(const std::string& name, Enum& value, const std::vector<std::string>& choices);
  void add_spin(const std::string& name, std::int64_t default_value, std::int64_t least,
                std::int64_t most, const std::function<void(int)>& apply);

  void set_network(std::string_view value);
  void set_press_network(std::string_view value);
  void set_book(std::string_view value);
  void set_tablebase_folders(std::string_view value);
  void set_tablebase_cache(std::size_t megabytes);
  void open_tablebases();

  Engine& engine_;
  DebugLog log_;
  std::vector<Option> options_;
  RuleSet rules_;
  DrawSettings draw_settings_;
  bool may_ponder_ = false;  // only tells the host that it may send `go ponder`
  bool shows_wdl_ = false;
  bool has_named_rules_ = false;           // through UCI_Variant
  std::set<std::string> loaded_families_;  // those whose network comes from a file
  std::string book_file_;
  RuleSet book_rules_;  // of that file
  std::vector<std::filesystem::path> tablebase_folders_;
  std::vector<std::filesystem::file_time_type> tablebase_folder_times_;  // when they were opened
  std::size_t tablebase_cache_megabytes_;
  std::shared_ptr<const Tablebases> tablebases_;
  std::set<std::string> warnings_given_;
};

struct ConfiguredEngine {
  Engine engine;
  EngineOptions options{engine};
};

}  // namespace orloj
