#include "engine/tablebase/tablebases.hpp"

#include "engine/platform/folders.hpp"

namespace orloj {

std::filesystem::path default_table_folder() {
  const std::filesystem::path data = user_data_folder();
  return data.empty() ? data : data / "orloj" / "tablebases";
}

struct Tablebases::State {
  RuleSet rules;
};

Tablebases::Tablebases(const std::filesystem::path&, RuleSet rules) : state_(new State{rules}) {}
Tablebases::~Tablebases() = default;

RuleSet Tablebases::rules() const { return state_->rules; }
int Tablebases::max_pieces() const { return 0; }
std::optional<Verdict> Tablebases::probe(const Position&) const { return std::nullopt; }
std::optional<Ending> Tablebases::probe_ending(const Position&) const { return std::nullopt; }
std::vector<RankedMove> Tablebases::rank_moves(const Game&) const { return {}; }
std::vector<TableFault> Tablebases::take_faults() const { return {}; }

}  // namespace orloj
