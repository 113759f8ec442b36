// The tablebase probe: plays out pending captures, and reads the rest from the files.
#include <algorithm>

#include "engine/platform/folders.hpp"
#include "engine/tablebase/file_set.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

// Files leave out positions with a capture pending, and those in which a side has no piece.
bool is_in_a_file(RuleSet rules, const Position& position) {
  return position.own != 0 && position.enemy != 0 && !rules.can_capture(position);
}

// Of two distances to one WDL value, the one that the side to move would choose.
std::optional<int> preferred(Wdl wdl, std::optional<int> first, std::optional<int> second) {
  if (!first || !second) return std::nullopt;
  return wdl == Wdl::kWin ? std::min(*first, *second) : std::max(*first, *second);
}

ProbeResult better_result(const ProbeResult& first, const ProbeResult& second) {
  if (first.wdl != second.wdl) return first.wdl > second.wdl ? first : second;
  return {first.wdl, preferred(first.wdl, first.dtm, second.dtm),
          preferred(first.wdl, first.dtz, second.dtz)};
}

}  // namespace

std::filesystem::path default_tablebase_folder() {
  const std::filesystem::path data = user_data_folder();
  return data.empty() ? data : data / "orloj" / "tablebases";
}

Tablebases::Tablebases(const std::filesystem::path& folder, RuleSet rules)
    : files_(std::make_unique<TablebaseFileSet>(folder, rules)) {}

Tablebases::~Tablebases() = default;

RuleSet Tablebases::rules() const { return files_->rules(); }
int Tablebases::max_pieces() const { return files_->max_pieces(); }
std::vector<TablebaseFault> Tablebases::take_faults() const { return files_->take_faults(); }

std::optional<Wdl> Tablebases::probe_wdl(const Position& position) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position)) return files_->wdl(position);
  std::optional<Wdl> best = Wdl::kLoss;
  for (const Move& move : rules().legal_moves(position)) {
    const auto after = probe_wdl(position.after(move));
    if (after == Wdl::kLoss) return Wdl::kWin;
    best = best && after ? std::optional(std::max(*best, reversed(*after))) : std::nullopt;
  }
  return best;
}

std::optional<ProbeResult> Tablebases::probe_distances(const Position& position) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position)) return files_->distances(position);
  ProbeResult best{Wdl::kLoss, 0, 0};
  for (const Move& move : rules().legal_moves(position)) {
    const auto result = probe_move(position, move);
    if (!result) {
      // Another move may still win, though nobody knows whether it is the quickest.
      if (probe_wdl(position) != Wdl::kWin) return std::nullopt;
      return ProbeResult{Wdl::kWin, std::nullopt, 1};
    }
    best = better_result(best, *result);
  }
  return best;
}

std::optional<ProbeResult> Tablebases::probe_move(const Position& position,
                                                  const Move& move) const {
  const Position next = position.after(move);
  std::optional<ProbeResult> result = probe_distances(next);
  if (!result || result->wdl == Wdl::kDraw) return result;
  result->wdl = reversed(result->wdl);
  if (next.quiet_plies == 0) result->dtz = 0;
  if (result->dtm) ++*result->dtm;
  if (result->dtz) ++*result->dtz;
  return result;
}

}  // namespace orloj
