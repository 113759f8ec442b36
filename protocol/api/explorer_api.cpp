#include "protocol/api/explorer_api.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/platform/threads.hpp"
#include "protocol/api/pdn_json.hpp"
#include "protocol/api/search_stream.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/study/explorer_json.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMostFaultsListed = 20;

}  // namespace

std::shared_ptr<ExplorerApi::Loaded> ExplorerApi::find(const std::string& name, bool may_be_new) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(loaded_, name, &Loaded::name);
  if (found != loaded_.end()) {
    loaded_.splice(loaded_.begin(), loaded_, found);
    return loaded_.front();
  }
  if (!may_be_new && !name.empty()) throw BadInput(msg::kNoCollection);
  const auto made = std::make_shared<Loaded>();
  made->name = name;
  return made;
}

void ExplorerApi::keep(const std::shared_ptr<Loaded>& loaded) {
  const std::lock_guard lock(mutex_);
  if (loaded->name.empty()) return;
  loaded_.remove_if([&](const auto& other) { return other->name == loaded->name; });
  loaded_.push_front(loaded);
  loaded_.resize(std::min(loaded_.size(), kMaxPageCollections));
}

std::string ExplorerApi::load(std::string_view text, std::string_view query,
                              const IsAbandoned& is_abandoned) {
  const auto loaded = find(std::string(query_value(query, "collection")), true);
  const std::unique_lock lock(loaded->mutex);
  PdnReader reader = reader_of(TextReader(text), query);
  PageJson faults = PageJson::array();
  std::size_t skipped = 0;
  const auto on_fault = [&](const PdnEntry& entry) {
    if (++skipped <= kMostFaultsListed) faults.push_back(fault_json(entry));
  };
  loaded->collection.read(reader, core_count(), on_fault, [&](std::size_t) {
    if (is_abandoned && is_abandoned()) throw BadInput(msg::kAbandoned);
  });
  keep(loaded);
  return json_line({{"games", loaded->collection.games().size()},
                    {"repeated", loaded->collection.repeated()},
                    {"skipped", skipped},
                    {"faults", faults}});
}

std::string ExplorerApi::answer(std::string_view request) {
  const PageJson fields =
      parse_fields(request, {"collection", "variant", "fen", "moves", "player", "side"});
  const Game game = game_in(fields, engines_.draw_settings());
  const auto loaded = find(text_field(fields, "collection"), false);
  const std::shared_lock lock(loaded->mutex);
  const Collection& collection = loaded->collection;
  People::Person person;
  if (const std::string name = text_field(fields, "player"); !name.empty()) {
    person = collection.people().find(name);
  }
  std::optional<Colour> side;
  if (const std::string name = text_field(fields, "side"); !name.empty()) {
    side = static_cast<Colour>(choice_among("side", name, {"white", "black"}));
  }
  const Exploration found = explore(collection.select(game.rules(), person, side), game.rules(),
                                    game.position(), engines_.book(game.rules()));
  auto answer = exploration_json(collection, game.rules(), game.position(), found);
  if (!person.empty()) answer["player"] = person_json(collection.people(), person);
  return json_line(answer);
}

std::string ExplorerApi::game(std::string_view request) {
  const PageJson fields = parse_fields(request, {"collection", "index"});
  const auto loaded = find(text_field(fields, "collection"), false);
  const std::shared_lock lock(loaded->mutex);
  const std::vector<CollectedGame>& games = loaded->collection.games();
  if (games.empty()) throw BadInput(msg::kNoCollection);
  PdnEntry entry;
  entry.game = games[number_field(fields, "index", 0, std::ssize(games) - 1, 0)].record();
  return read_game_line(entry, true);
}

LineStream ExplorerApi::repertoire_stream(std::string_view request) {
  const PageJson fields = parse_fields(request, {"tab", "collection", "variant", "player"});
  const RuleSet rules = start_in(fields).rules();
  const auto loaded = find(text_field(fields, "collection"), false);
  return [this, rules, loaded, tab = tab_in(fields), name = text_field(fields, "player")](
             const LineSink& send, const std::atomic<bool>& stop) {
    const std::shared_lock lock(loaded->mutex);
    const Collection& collection = loaded->collection;
    const People::Person person = collection.people().find(name);
    PageJson answer = person_json(collection.people(), person);
    engines_.with_engine(tab, [&](PooledEngine& pooled) {
      for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
        const Repertoire repertoire =
            repertoire_of(collection.select(rules, person, side), side, rules, rules.start(),
                          pooled.for_study(rules), &stop);
        answer[side == Colour::kWhite ? "white" : "black"] =
            PageJson(repertoire_json(collection, rules, rules.start(), 0, repertoire));
      }
    });
    answer["done"] = true;
    send(json_line(answer));
  };
}

}  // namespace orloj
