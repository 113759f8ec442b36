// Lends engines to the page's tabs, so that each search has one to itself.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>
#include <string>

#include "protocol/host/engine_options.hpp"

namespace orloj {

// A browser opens only six connections to a server, and a running search holds one of them.
inline constexpr std::size_t kMaxPageSearches = 4;

struct PooledEngine {
  Engine engine;
  EngineOptions options{engine};
  std::string tab;   // that used it last
  std::string work;  // that its hash table was filled by
  Settings usual;
  bool is_lent = false;
};

class EnginePool {
 public:
  using Visit = std::function<void(EngineOptions&)>;

  // Engines are made when they are needed, and given to `set_up`. The first is made at once, so
  // that a wrong option shows before any page does. `after_use` sees each that comes back.
  EnginePool(Visit set_up, Visit after_use);

  int draw_plies() const { return draw_plies_; }

  // Runs `use` on the tab's own engine if it still has one, which keeps its hash table warm from
  // move to move. What it changes in the settings is undone. Throws std::runtime_error if no engine
  // comes free within a moment.
  void lend(const std::string& tab, const std::function<void(PooledEngine&)>& use);

 private:
  using Engines = std::list<PooledEngine>;

  Engines::iterator add_engine();
  Engines::iterator free_engine_for(const std::string& tab);
  Engines::iterator take(const std::string& tab);
  void give_back(Engines::iterator engine);

  Visit set_up_;
  Visit after_use_;
  Engines engines_;  // the longest unused first
  int draw_plies_;
  std::mutex mutex_;
  std::condition_variable returned_;
};

}  // namespace orloj
