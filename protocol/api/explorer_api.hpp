// The explorer's routes, and the collections of games that pages have loaded for it.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <shared_mutex>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/api/reply.hpp"
#include "protocol/study/collection.hpp"

namespace orloj {

// With one more, the longest unused is forgotten.
inline constexpr std::size_t kMaxPageCollections = 4;

// A page names its `collection` itself. Each function throws BadInput.
class ExplorerApi {
 public:
  explicit ExplorerApi(EnginePool& engines) : engines_(engines) {}

  // Adds a file's games, and tells how many `games` there are now, how many are `repeated`, how
  // many of these were `skipped`, and the first `faults`.
  std::string load(std::string_view text, std::string_view query, const IsAbandoned& is_abandoned);
  // As `explore --json`, but for a player's repertoire. With no collection it has only the book.
  std::string answer(std::string_view request);
  // The game of that `index`, as pdn/read gives one.
  std::string game(std::string_view request);
  // Its one line has the player's repertoire as `white` and as `black`.
  LineStream repertoire_stream(std::string_view request);

 private:
  struct Loaded {
    std::string name;
    std::shared_mutex mutex = {};
    Collection collection = {};
  };

  std::shared_ptr<Loaded> find(const std::string& name, bool may_be_new);
  void keep(const std::shared_ptr<Loaded>& loaded);

  EnginePool& engines_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Loaded>> loaded_;  // the last used first
};

}  // namespace orloj
