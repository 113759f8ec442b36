#include "engine/tablebase/tablebases.hpp"

#include <algorithm>

#include "engine/platform/folders.hpp"
#include "engine/tablebase/shelf.hpp"

namespace orloj {
namespace {

// Files leave out positions with a capture pending, and those in which a side has no piece.
bool is_in_a_file(RuleSet rules, const Position& position) {
  return position.own != 0 && position.enemy != 0 && !rules.can_capture(position);
}

// Of two distances to one verdict, the one that the side to move would choose.
std::optional<int> preferred(Verdict verdict, std::optional<int> first, std::optional<int> second) {
  if (!first || !second) return std::nullopt;
  return verdict == Verdict::kWin ? std::min(*first, *second) : std::max(*first, *second);
}

Ending better_ending(const Ending& first, const Ending& second) {
  if (first.verdict != second.verdict) return first.verdict > second.verdict ? first : second;
  return {first.verdict, preferred(first.verdict, first.plies_to_end, second.plies_to_end),
          preferred(first.verdict, first.plies_to_progress, second.plies_to_progress)};
}

}  // namespace

std::filesystem::path default_table_folder() {
  const std::filesystem::path data = user_data_folder();
  return data.empty() ? data : data / "orloj" / "tablebases";
}

Tablebases::Tablebases(const std::filesystem::path& folder, RuleSet rules)
    : shelf_(std::make_unique<Shelf>(folder, rules)) {}

Tablebases::~Tablebases() = default;

RuleSet Tablebases::rules() const { return shelf_->rules(); }
int Tablebases::max_pieces() const { return shelf_->max_pieces(); }
std::vector<TableFault> Tablebases::take_faults() const { return shelf_->take_faults(); }

std::optional<Verdict> Tablebases::probe(const Position& position) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position)) return shelf_->verdict(position);
  std::optional<Verdict> best = Verdict::kLoss;
  for (const Move& move : rules().legal_moves(position)) {
    const auto after = probe(position.after(move));
    if (after == Verdict::kLoss) return Verdict::kWin;
    best = best && after ? std::optional(std::max(*best, reversed(*after))) : std::nullopt;
  }
  return best;
}

std::optional<Ending> Tablebases::probe_ending(const Position& position) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position)) return shelf_->ending(position);
  Ending best{Verdict::kLoss, 0, 0};
  for (const Move& move : rules().legal_moves(position)) {
    const auto ending = probe_move(position, move);
    if (!ending) {
      // Another move may still win, though nobody knows whether it is the quickest.
      if (probe(position) != Verdict::kWin) return std::nullopt;
      return Ending{Verdict::kWin, std::nullopt, 1};
    }
    best = better_ending(best, *ending);
  }
  return best;
}

std::optional<Ending> Tablebases::probe_move(const Position& position, const Move& move) const {
  const Position next = position.after(move);
  std::optional<Ending> ending = probe_ending(next);
  if (!ending || ending->verdict == Verdict::kDraw) return ending;
  ending->verdict = reversed(ending->verdict);
  if (next.quiet_plies == 0) ending->plies_to_progress = 0;
  if (ending->plies_to_end) ++*ending->plies_to_end;
  if (ending->plies_to_progress) ++*ending->plies_to_progress;
  return ending;
}

}  // namespace orloj
