// Many games, kept so that those through any position are quickly found.
#pragma once

#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

#include "protocol/pdn/reader.hpp"
#include "protocol/study/people.hpp"

namespace orloj {

inline constexpr std::size_t kMaxCollectedGames = 2'000'000;
inline constexpr std::size_t kMaxCollectedPlies = 200'000'000;

// The main line, as far as any set-up command, and the tags that tell one game from another.
struct CollectedGame {
  RuleSet rules;
  Position start;
  std::vector<Key> keys;  // of the start and each later position
  Result result;
  std::array<std::string, 2> names;    // White's and Black's
  std::array<std::size_t, 2> persons;  // by People
  std::string event;
  std::string date;
  std::string round;
  std::int64_t day;  // the date as 20260321, with zeros for what is not known
  std::size_t file;
  std::size_t number;

  // The first ones, found again from the keys.
  std::vector<Move> moves(std::size_t most = ~std::size_t{0}) const;
  PdnGame record() const;
};

using GameSelection = std::vector<const CollectedGame*>;

class Collection {
 public:
  // Adds a file's sound games, and tells of the others in their order. `on_progress` is told how
  // many games have been read. If it throws, or the reader does, nothing is added.
  void read(PdnReader& reader, int threads, const std::function<void(const PdnEntry&)>& on_fault,
            const std::function<void(std::size_t)>& on_progress);

  const std::vector<CollectedGame>& games() const { return games_; }
  const std::vector<std::string>& files() const { return files_; }
  // How many have the moves, the players and the tags of an earlier one. They count like the rest.
  std::size_t repeated() const { return games_.size() - distinct_.size(); }
  const People& people() const { return people_; }

  // Those of the rule set's family; if a person is given, those in which they had this side, or
  // either.
  GameSelection select(RuleSet rules, const People::Person& person = {},
                       std::optional<Colour> side = {}) const;

 private:
  std::vector<CollectedGame> games_;
  std::vector<std::string> files_;
  People people_;
  std::unordered_set<Key> distinct_;
  std::size_t plies_ = 0;
};

}  // namespace orloj
