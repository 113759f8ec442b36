// What `explore` prints for people. Each part begins with an empty line.
#pragma once

#include "protocol/cli/targets.hpp"
#include "protocol/study/repertoire.hpp"

namespace orloj {

std::string person_text(const People& people, const People::Person& person);
std::string exploration_text(const Collection& collection, const AnalysisTarget& target,
                             const Exploration& exploration, std::size_t games_listed);
std::string repertoire_text(const AnalysisTarget& target, Colour side,
                            const Repertoire& repertoire);

}  // namespace orloj
