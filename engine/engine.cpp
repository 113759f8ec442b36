#include "engine/engine.hpp"

#include <algorithm>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>

#include "engine/book/book_choice.hpp"
#include "engine/book/book_file.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/nnue_file.hpp"
#include "engine/search/thread_pool.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

// The built-in network of a family, unless another is chosen. It is decoded only when first needed,
// which keeps start-up short.
class LazyNetwork {
 public:
  using Choice = std::optional<std::shared_ptr<const Network>>;

  explicit LazyNetwork(std::string_view family) : family_(family) {}

  std::string_view family() const { return family_; }
  // Null for none, and nullopt for the built-in one.
  void choose(Choice network) { network_ = std::move(network); }
  const Network* get() {
    if (!network_) network_ = default_network(family_);
    return network_->get();
  }

 private:
  std::string family_;
  Choice network_;
};

// Throws unless the network in the file is for `family`.
std::shared_ptr<const Network> network_in(const std::filesystem::path& file, RuleSet rules,
                                          std::string_view family) {
  auto network = std::make_shared<const Network>(read_network(file));
  if (network->family != family) {
    throw std::runtime_error("cannot use " + file.string() + " for " + std::string(rules.name()) +
                             ": it is a network for " + network->family);
  }
  return network;
}

// What the engine holds for one family of rule sets.
struct Family {
  std::string_view name;
  Parameters parameters;
  LazyNetwork network{name};
  LazyNetwork press_network{press_family(name)};
  std::shared_ptr<const Book> book = {};  // unset until first needed
};

}  // namespace

struct Engine::State {
  explicit State(std::size_t hash_megabytes) : threads(hash_megabytes) {}

  Family& family_of(RuleSet rules) {
    const Description& description = rules.description();
    for (Family& family : families) {
      if (family.name == description.family) return family;
    }
    return families.emplace_back(Family{description.family, parameters_for(description)});
  }

  const Network* network_of(RuleSet rules) { return family_of(rules).network.get(); }

  void choose(LazyNetwork& network, LazyNetwork::Choice choice) {
    network.choose(std::move(choice));
    threads.clear();
  }

  const Book* book_of(RuleSet rules) {
    Family& family = family_of(rules);
    if (!family.book) family.book = default_book(rules);
    return family.book.get();
  }

  // A level knows as many moves of the book as its number.
  std::optional<SearchReport> book_report(const Game& game, const Limits& limits) {
    constexpr std::size_t kBookLinePlies = 8;
    const bool is_past_level =
        settings.level != kFullStrength && std::ssize(game.moves()) >= 2 * settings.level;
    if (!settings.own_book || limits.is_analysis() || !limits.only.empty() || is_past_level) {
      return std::nullopt;
    }
    const Book* book = book_of(game.rules());
    if (book == nullptr) return std::nullopt;
    std::mt19937_64 random(std::random_device{}());
    const auto chosen = chosen_book_move(*book, game, settings.presses(limits), random);
    if (!chosen) return std::nullopt;
    const Position& position = game.position();
    std::vector<BookMove> moves = book->moves(position);
    std::ranges::stable_partition(moves,
                                  [&](const BookMove& one) { return one.move == chosen->move; });
    SearchReport report{.depth = 1, .lines = {}, .from_book = true};
    for (const BookMove& one : moves) {
      if (std::ssize(report.lines) == settings.multi_pv) break;
      report.lines.push_back({book->line(position, one.move, kBookLinePlies), one.score,
                              chances_of(network_of(game.rules()), position, one.score)});
    }
    return report;
  }

  // Drawn anew for each game, and only for a handicap: full strength leaves nothing to chance.
  std::uint64_t handicap_seed() {
    if (settings.level == kFullStrength) return 0;
    if (!seed) seed = std::random_device()();
    return *seed;
  }

  ThreadPool threads;
  Settings settings;
  std::vector<Family> families;
  std::shared_ptr<const Tablebases> tablebases;
  std::optional<std::uint64_t> seed;
};

Engine::Engine(std::size_t hash_megabytes) : state_(std::make_unique<State>(hash_megabytes)) {}
Engine::~Engine() = default;
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;

Settings& Engine::settings() { return state_->settings; }
const Settings& Engine::settings() const { return state_->settings; }

void Engine::resize_hash(std::size_t megabytes) { state_->threads.resize_hash(megabytes); }

void Engine::clear() {
  state_->threads.clear();
  state_->threads.touch_pages();
  state_->seed.reset();
  // Near its leaves a search uses only the probes that are cached.
  if (state_->tablebases) state_->tablebases->clear_cache();
}

void Engine::load_network(RuleSet rules, const std::filesystem::path& file) {
  LazyNetwork& network = state_->family_of(rules).network;
  state_->choose(network, network_in(file, rules, network.family()));
}

void Engine::use_default_network(RuleSet rules) {
  state_->choose(state_->family_of(rules).network, std::nullopt);
}

void Engine::use_no_network(RuleSet rules) {
  state_->choose(state_->family_of(rules).network, nullptr);
}

void Engine::load_press_network(RuleSet rules, const std::filesystem::path& file) {
  LazyNetwork& network = state_->family_of(rules).press_network;
  state_->choose(network, network_in(file, rules, network.family()));
}

void Engine::use_default_press_network(RuleSet rules) {
  state_->choose(state_->family_of(rules).press_network, std::nullopt);
}

void Engine::use_no_press_network(RuleSet rules) {
  state_->choose(state_->family_of(rules).press_network, nullptr);
}

void Engine::load_book(RuleSet rules, const std::filesystem::path& file) {
  auto book = std::make_shared<const Book>(read_book(file));
  if (!book->serves(rules)) {
    throw std::runtime_error("cannot use " + file.string() + " for " + std::string(rules.name()) +
                             ": it is a book for " + std::string(book->rules().name()));
  }
  state_->family_of(rules).book = std::move(book);
}

void Engine::use_default_book(RuleSet rules) { state_->family_of(rules).book.reset(); }

void Engine::use_tablebases(std::shared_ptr<const Tablebases> tablebases) {
  // The transposition table holds scores that came from the old ones.
  if (state_->tablebases != nullptr) state_->threads.clear();
  state_->tablebases = std::move(tablebases);
}

const Network* Engine::network(RuleSet rules) const { return state_->network_of(rules); }
const Network* Engine::press_network(RuleSet rules) const {
  return state_->family_of(rules).press_network.get();
}
const Book* Engine::book(RuleSet rules) const { return state_->book_of(rules); }
const std::shared_ptr<const Tablebases>& Engine::tablebases() const { return state_->tablebases; }

std::vector<Tunable> Engine::tunables(RuleSet rules) const {
  std::vector<Tunable> tunables;
  if constexpr (ORLOJ_TUNING) {
    const Parameters& parameters = state_->family_of(rules).parameters;
    for (const NamedParameter& named : named_parameters()) {
      tunables.push_back({named.name, parameters.*named.member, named.least, named.most});
    }
  }
  return tunables;
}

void Engine::tune(RuleSet rules, std::string_view name, int value) {
  for (const NamedParameter& named : named_parameters()) {
    if (name.empty() || (named.name != name && named.released_name != name)) continue;
    state_->family_of(rules).parameters.*named.member = std::clamp(value, named.least, named.most);
    return;
  }
  throw std::invalid_argument("the search has no constant named " + std::string(name));
}

Score Engine::evaluate(RuleSet rules, const Position& position) const {
  Evaluator evaluator;
  evaluator.use(state_->network_of(rules));
  return evaluator.evaluate(position);
}

Chances Engine::chances(RuleSet rules, const Position& position, Score score) const {
  return chances_of(state_->network_of(rules), position, score);
}

SearchReport Engine::search(const Game& game, const Limits& limits, SearchControl& control,
                            const Reporter& reporter) {
  if (const std::optional<SearchReport> report = state_->book_report(game, limits)) {
    if (reporter) reporter(*report);
    control.wait_until_released(false);
    return *report;
  }
  const Tablebases* tablebases = state_->tablebases.get();
  const bool uses_tablebases = tablebases != nullptr && tablebases->rules() == game.rules() &&
                               tablebases->max_pieces() > 0 && settings().level == kFullStrength;
  const Network* network = state_->network_of(game.rules());
  const SearchRequest request{game,
                              limits,
                              settings(),
                              state_->family_of(game.rules()).parameters,
                              network,
                              uses_tablebases ? tablebases : nullptr,
                              state_->handicap_seed(),
                              press_network(game.rules())};
  SearchReport report = state_->threads.search(request, control, reporter);
  control.wait_until_released(limits.infinite);
  return report;
}

SearchReport Engine::search(const Game& game, const Limits& limits) {
  SearchControl control;
  return search(game, limits, control);
}

}  // namespace orloj
