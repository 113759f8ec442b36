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

LimitedResult better_capture(const LimitedResult& first, const LimitedResult& second) {
  if (first.wdl != second.wdl) return first.wdl > second.wdl ? first : second;
  return {{first.wdl, preferred(first.wdl, first.dtm, second.dtm),
           preferred(first.wdl, first.dtz, second.dtz)},
          std::max(first.limited, second.limited),
          1};
}

}  // namespace

std::filesystem::path default_tablebase_folder() {
  const std::filesystem::path data = user_data_folder();
  return data.empty() ? data : data / "orloj" / "tablebases";
}

Tablebases::Tablebases(const std::vector<std::filesystem::path>& folders, RuleSet rules,
                       std::size_t cache_megabytes)
    : files_(std::make_unique<TablebaseFileSet>(folders, rules, cache_megabytes)) {}

Tablebases::Tablebases(const std::filesystem::path& folder, RuleSet rules)
    : Tablebases({folder}, rules, kDefaultTablebaseCacheMegabytes) {}

Tablebases::~Tablebases() = default;

RuleSet Tablebases::rules() const { return files_->rules(); }
int Tablebases::max_pieces() const { return files_->max_pieces(); }
std::vector<TablebaseFault> Tablebases::take_faults() const { return files_->take_faults(); }

std::optional<Wdl> Tablebases::probe_wdl(const Position& position) const {
  const std::optional<LimitedWdl> wdl = probe_limited(position, 0);
  return wdl ? std::optional(without_limit(*wdl)) : std::nullopt;
}

std::optional<LimitedWdl> Tablebases::probe_limited(const Position& position, int limit) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position)) return files_->wdl(position, limit);
  std::optional<LimitedWdl> best = LimitedWdl::kLoss;
  for (const Move& move : rules().legal_moves(position)) {
    const auto after = probe_limited(position.after(move), limit);
    if (after == LimitedWdl::kLoss) return LimitedWdl::kWin;
    best = best && after ? std::optional(std::max(*best, reversed(*after))) : std::nullopt;
  }
  return best;
}

std::optional<LimitedWdl> Tablebases::probe_cache(const Position& position, int limit) const {
  if (count(position.occupied()) > max_pieces() || position.own == 0 || position.enemy == 0) {
    return std::nullopt;
  }
  return files_->wdl(position, limit, /*may_read=*/false);
}

void Tablebases::clear_cache() const { files_->clear_cache(); }

std::optional<LimitedResult> Tablebases::probe_distances(const Position& position,
                                                         int limit) const {
  if (count(position.occupied()) > max_pieces()) return std::nullopt;
  if (is_in_a_file(rules(), position) && rules().has_move(position)) {
    return files_->distances(position, limit);
  }
  LimitedResult best{{Wdl::kLoss, 0, 0}, LimitedWdl::kLoss};
  for (const Move& move : rules().legal_moves(position)) {
    const auto result = probe_move(position, move, limit);
    if (!result) {
      // Another move may still win, though nobody knows whether it is the quickest.
      if (probe_limited(position, limit) != LimitedWdl::kWin) return std::nullopt;
      return LimitedResult{{Wdl::kWin, std::nullopt, 1}, LimitedWdl::kWin, 1};
    }
    best = better_capture(best, *result);
  }
  return best;
}

std::optional<LimitedResult> Tablebases::probe_move(const Position& position, const Move& move,
                                                    int limit) const {
  const Position next = position.after(move);
  std::optional<LimitedResult> result = probe_distances(next, limit);
  if (!result || result->wdl == Wdl::kDraw) return result;
  result->wdl = reversed(result->wdl);
  result->limited = reversed(result->limited);
  if (next.quiet_plies == 0) result->dtz = result->limited_dtz = 0;
  if (result->dtm) ++*result->dtm;
  if (result->dtz) ++*result->dtz;
  ++result->limited_dtz;
  return result;
}

}  // namespace orloj
