// Lends engines to the page's tabs, so that each search has one to itself.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <string>

#include "engine/solver/solver.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

// A browser opens only six connections to a server, and a running search holds one of them.
inline constexpr std::size_t kMaxPageSearches = 4;

struct PooledEngine : ConfiguredEngine {
  std::string tab;       // that used it last
  std::string tt_owner;  // the kind of search that filled its transposition table
  Settings configured;   // which each use starts from
  std::optional<Solver> solver;
  bool in_use = false;

  // At full strength, on one thread and with one line, so that it repeats itself exactly.
  Engine& for_study(RuleSet rules);
};

class EnginePool {
 public:
  using Hook = std::function<void(EngineOptions&)>;

  // Engines are made when they are needed, and given to `set_up`. The first is made at once, so
  // that a wrong option shows before any page does. `after_use` sees each that comes back.
  EnginePool(Hook set_up, Hook after_use);

  DrawSettings draw_settings() const { return draw_settings_; }
  // The first of TablebasePath; empty if there is none.
  const std::filesystem::path& tablebase_folder() const { return tablebase_folder_; }

  // The engines' book, at once however busy they are; null if there is none.
  const Book* book(RuleSet rules);

  // Runs `use` on the tab's own engine if it still has one, which keeps its transposition table
  // warm from move to move. What it changes in the settings is undone. It has the tablebases
  // that there are by now. Throws BadInput if no engine comes free within a moment.
  void with_engine(const std::string& tab, const std::function<void(PooledEngine&)>& use);

 private:
  using Engines = std::list<PooledEngine>;

  Engines::iterator add_engine();
  Engines::iterator free_engine_for(const std::string& tab);
  Engines::iterator acquire(const std::string& tab);

  Hook set_up_;
  Hook after_use_;
  Engines engines_;                        // the longest unused first
  ConfiguredEngine librarian_{Engine(1)};  // which holds the books, and never searches
  DrawSettings draw_settings_;
  std::filesystem::path tablebase_folder_;
  std::mutex mutex_;
  std::condition_variable released_;
};

}  // namespace orloj
