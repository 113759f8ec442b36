#include "protocol/api/engine_pool.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

#include "protocol/notation/message_codes.hpp"

namespace orloj {
namespace {

// A tab's next request can overtake the end of the search that it has just dropped.
constexpr std::chrono::seconds kWaitForEngine{2};

}  // namespace

Engine& PooledEngine::for_study(RuleSet rules) {
  options.set_rules(rules);
  tt_owner = "study";
  Settings& settings = engine.settings();
  settings.threads = 1;
  settings.multi_pv = 1;
  settings.level = kFullStrength;
  return engine;
}

EnginePool::EnginePool(Hook set_up, Hook after_use)
    : set_up_(std::move(set_up)), after_use_(std::move(after_use)) {
  const EngineOptions& options = add_engine()->options;
  draw_settings_ = options.draw_settings();
  librarian_.options.set("BookFile", options.book_file());
  if (!options.tablebase_folders().empty()) tablebase_folder_ = options.tablebase_folders().front();
}

const Book* EnginePool::book(RuleSet rules) {
  const std::lock_guard lock(mutex_);
  return librarian_.engine.book(rules);
}

void EnginePool::with_engine(const std::string& tab,
                             const std::function<void(PooledEngine&)>& use) {
  const auto engine = acquire(tab);
  const auto release = [&](PooledEngine*) {
    const std::lock_guard lock(mutex_);
    engine->in_use = false;
    engines_.splice(engines_.end(), engines_, engine);
    released_.notify_all();
  };
  const std::unique_ptr<PooledEngine, decltype(release)> lent(&*engine, release);
  lent->options.refresh_tablebases();
  use(*lent);
  after_use_(lent->options);
}

EnginePool::Engines::iterator EnginePool::add_engine() {
  Engines made(1);
  set_up_(made.front().options);
  made.front().configured = made.front().engine.settings();
  engines_.splice(engines_.begin(), made);
  return engines_.begin();
}

EnginePool::Engines::iterator EnginePool::free_engine_for(const std::string& tab) {
  const auto own = std::ranges::find(engines_, tab, &PooledEngine::tab);
  if (own != engines_.end()) return own->in_use ? engines_.end() : own;
  const bool all_have_served = !engines_.front().tab.empty();
  if (all_have_served && engines_.size() < kMaxPageSearches) return add_engine();
  return std::ranges::find(engines_, false, &PooledEngine::in_use);
}

EnginePool::Engines::iterator EnginePool::acquire(const std::string& tab) {
  std::unique_lock lock(mutex_);
  auto engine = engines_.end();
  const auto finds_one = [&] { return (engine = free_engine_for(tab)) != engines_.end(); };
  if (!released_.wait_for(lock, kWaitForEngine, finds_one)) {
    throw BadInput(msg::kBusy, kMaxPageSearches);
  }
  if (std::exchange(engine->tab, tab) != tab) engine->tt_owner.clear();
  engine->engine.settings() = engine->configured;
  engine->in_use = true;
  return engine;
}

}  // namespace orloj
