// The facade that every front end uses. It holds no game: each call is given one.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/search/control.hpp"
#include "engine/search/report.hpp"
#include "engine/search/settings.hpp"

namespace orloj {

class Book;
class Network;
class Tablebases;

inline constexpr std::size_t kDefaultHashMegabytes = 16;
inline constexpr std::size_t kMaxHashMegabytes = std::size_t{1} << 20;

// One of the search's constants, which a tuning build offers as an option.
struct Tunable {
  std::string_view name;
  int value;
  int least;
  int most;
};

// One thread at a time may call it. Engines share no mutable state, so a process can have many.
class Engine {
 public:
  explicit Engine(std::size_t hash_megabytes = kDefaultHashMegabytes);
  ~Engine();
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;

  Settings& settings();
  const Settings& settings() const;

  // Throws OutOfMemory and keeps the old transposition table if the new one cannot be had.
  void resize_hash(std::size_t megabytes);
  // Forgets all that earlier searches learnt. After it, one thread repeats itself exactly.
  void clear();

  // Evaluates the family of `rules` with the network in a file. Throws std::runtime_error with the
  // cause, and keeps the current network, if the file is no sound network for that family.
  void load_network(RuleSet rules, const std::filesystem::path& file);
  // Goes back to the built-in network.
  void use_default_network(RuleSet rules);
  // Evaluates by material and advancement alone, as the first generation of training does.
  void use_no_network(RuleSet rules);

  // The same for the network that guides it when it presses. A family may have none built in.
  void load_press_network(RuleSet rules, const std::filesystem::path& file);
  void use_default_press_network(RuleSet rules);
  void use_no_press_network(RuleSet rules);

  // The same for its opening book, which Settings::own_book switches on.
  void load_book(RuleSet rules, const std::filesystem::path& file);
  void use_default_book(RuleSet rules);

  // Null for none. Tablebases of another rule set than a game's are not consulted for it.
  void use_tablebases(std::shared_ptr<const Tablebases> tablebases);

  // What searches use: null for none. A network or a book lasts until its family gets another.
  const Network* network(RuleSet rules) const;
  const Network* press_network(RuleSet rules) const;
  const Book* book(RuleSet rules) const;
  const std::shared_ptr<const Tablebases>& tablebases() const;

  // Empty unless built with ORLOJ_TUNING. Each game has its own values.
  std::vector<Tunable> tunables(RuleSet rules) const;
  void tune(RuleSet rules, std::string_view name, int value);

  // The static score, with no search.
  Score evaluate(RuleSet rules, const Position& position) const;
  // What a score is worth in results, as fitted to self-play.
  Chances chances(RuleSet rules, const Position& position, Score score) const;

  // Blocks until a limit is reached or `control` ends it. A draw by rule at the root is played on.
  SearchReport search(const Game& game, const Limits& limits, SearchControl& control,
                      const Reporter& reporter = {});
  SearchReport search(const Game& game, const Limits& limits);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace orloj
