// The explorer's answers as JSON, for the command line and the board alike.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "protocol/study/repertoire.hpp"

namespace orloj {

inline constexpr std::size_t kListedGames = 10;
inline constexpr std::size_t kListedOrders = 5;
inline constexpr std::size_t kListedDepartures = 10;

// The latest by date come first.
std::vector<GameVisit> latest_visits(std::vector<GameVisit> visits, std::size_t most);
// "1. c3-d4 f6-g5", up to the visit and then `more` plies further.
std::string line_to(const GameVisit& visit, std::size_t more = 0);

// docs/study.md gives the fields.
nlohmann::ordered_json exploration_json(const Collection& collection, RuleSet rules,
                                        const Position& position, const Exploration& exploration,
                                        std::size_t games_listed = kListedGames);
nlohmann::ordered_json person_json(const People& people, const People::Person& person);
// `ply` is the position's, from 0 at White's move 1.
nlohmann::ordered_json repertoire_json(const Collection& collection, RuleSet rules,
                                       const Position& position, std::size_t ply,
                                       const Repertoire& repertoire);

}  // namespace orloj
