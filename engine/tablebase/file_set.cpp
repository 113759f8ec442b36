#include "engine/tablebase/file_set.hpp"

#include <limits>
#include <utility>

#include "engine/game/draw_rules.hpp"
#include "engine/tablebase/files/open_file.hpp"

namespace orloj {
namespace {

// Up to this size a file is checked whole when it is opened, in a millisecond or two, so that
// damage is named at once. In larger files it is found when the page is read.
constexpr std::size_t kCheckedAtOnceBytes = kMegabyte / 8;

}  // namespace

TablebaseFileSet::TablebaseFileSet(const std::vector<std::filesystem::path>& folders, RuleSet rules,
                                   std::size_t cache_megabytes)
    : rules_(rules), listing_(folders), max_pieces_(listing_.most_pieces(rules)) {
  if (max_pieces_ == 0) return;
  block_cache_.emplace();
  position_cache_.emplace(cache_megabytes);
  entries_.resize(Material::kKeyCount);
  for (const Material& material : tablebase_materials(max_pieces_)) {
    const auto entry = std::make_shared<Entry>();
    entry->material = material;
    entries_[material.key()] = entries_[material.swapped().key()] = entry;
  }
}

std::optional<LimitedWdl> TablebaseFileSet::wdl(const Position& position, int limit,
                                                bool may_read) {
  Entry& entry = entry_of(position);
  const TablebaseFile* file = sound_file(entry, Metric::kWdl);
  if (file == nullptr) return std::nullopt;
  const Cell cell = Cell::of(rules_, position).stored();
  std::optional<Symbol> symbol = position_cache_->find(cell);
  if (!symbol) {
    if (may_read) symbol = read(entry, Metric::kWdl, cell);
    if (!symbol) return std::nullopt;
    position_cache_->keep(cell, *symbol);
  }
  return under_limit(entry, file->facts(), *symbol, limit);
}

std::optional<LimitedResult> TablebaseFileSet::distances(const Position& position, int limit) {
  const std::optional<LimitedWdl> limited = wdl(position, limit);
  Entry& entry = entry_of(position);
  const TablebaseFile* wdl_file = sound_file(entry, Metric::kWdl);
  if (!limited || wdl_file == nullptr) return std::nullopt;
  LimitedResult result{{without_limit(*limited), {}, {}}, *limited};
  if (result.wdl == Wdl::kDraw) return result;
  const TablebaseFacts& facts = wdl_file->facts();
  const Cell cell = Cell::of(rules_, position).stored();
  const auto distance = [&](Metric metric) {
    const bool is_built =
        has_metric(facts.distances, metric) || listing_.has({rules_, entry.material, metric});
    return is_built ? read(entry, metric, cell) : std::nullopt;
  };
  if (const auto moves = distance(Metric::kDtm)) result.dtm = dtm_in(*moves, result.wdl);
  std::optional<Symbol> plies = distance(Metric::kDtz);
  // A DTZ file from another folder may know nothing of the limit that the WDL file vouches for.
  if (const TablebaseFile* file = plies ? sound_file(entry, Metric::kDtz) : nullptr) {
    if (file->facts().limit < facts.limit && !spoils_nothing(entry, limit)) plies.reset();
  }
  if (plies) {
    result.limited_dtz = *(result.dtz = dtz_in(*plies));
    const bool has_detour = limited_dtz_in(*plies) != result.dtz;
    if (has_detour && limit >= static_cast<int>(facts.limit) && !spoils_nothing(entry, limit)) {
      result.limited_dtz = limited_dtz_in(*plies);
    }
  } else {
    result.limited_dtz = spoils_nothing(entry, limit) ? facts.longest_wait() + 1 : limit;
  }
  return result;
}

LimitedWdl TablebaseFileSet::under_limit(Entry& entry, const TablebaseFacts& facts, Symbol symbol,
                                         int limit) {
  const Wdl wdl = wdl_in(symbol);
  if (wdl == Wdl::kDraw) return LimitedWdl::kDraw;
  // Version 1 marks no win, and none of those that it can hold in practice needs the plain limit.
  const int marked = facts.limit == 0 ? kDefaultDrawPlies : static_cast<int>(facts.limit);
  LimitedWdl win = LimitedWdl::kWin;
  if (is_spoiled(symbol) && limit != 0 && limit <= marked) {
    win = LimitedWdl::kCursedWin;
  } else if ((is_spoiled(symbol) || limit < marked) && !spoils_nothing(entry, limit)) {
    win = LimitedWdl::kLikelyWin;
  }
  return wdl == Wdl::kWin ? win : reversed(win);
}

bool TablebaseFileSet::spoils_nothing(Entry& entry, int limit) {
  // A loss waits a ply longer than the win that follows it.
  return limit == 0 || limit > entry.longest_wait.get([&] {
    int longest = 0;
    for (const Material& later : tablebase_materials(entry.material.pieces())) {
      if (!entry.material.can_become(later)) continue;
      const TablebaseFile* file = sound_file(*entries_[later.key()], Metric::kWdl);
      if (file == nullptr) return std::numeric_limits<int>::max();
      longest = std::max(longest, file->facts().longest_wait());
    }
    return longest;
  });
}

std::vector<TablebaseFault> TablebaseFileSet::take_faults() {
  const std::lock_guard lock(fault_mutex_);
  return std::exchange(faults_, {});
}

const TablebaseFile* TablebaseFileSet::sound_file(Entry& entry, Metric metric) {
  LazyFile& lazy = entry.files[static_cast<std::size_t>(metric)];
  const auto& file = lazy.file.get([&]() -> std::unique_ptr<const TablebaseFile> {
    try {
      const FileId id{rules_, entry.material, metric};
      auto opened = open_tablebase_file(listing_.folder_of(id), id, *block_cache_);
      if (opened->container().size() <= kCheckedAtOnceBytes) opened->check_every_block();
      return opened;
    } catch (const BadTablebaseFile& bad) {
      mark_faulty(lazy, bad.fault());
      return nullptr;
    }
  });
  return lazy.is_faulty.load(std::memory_order_relaxed) ? nullptr : file.get();
}

std::optional<Symbol> TablebaseFileSet::read(Entry& entry, Metric metric, const Cell& cell) {
  const TablebaseFile* file = sound_file(entry, metric);
  if (file == nullptr) return std::nullopt;
  try {
    return file->read(cell);
  } catch (const BadTablebaseFile& bad) {
    mark_faulty(entry.files[static_cast<std::size_t>(metric)], bad.fault());
    return std::nullopt;
  }
}

void TablebaseFileSet::mark_faulty(LazyFile& lazy, const TablebaseFault& fault) {
  if (lazy.is_faulty.exchange(true)) return;
  const std::lock_guard lock(fault_mutex_);
  faults_.push_back(fault);
}

}  // namespace orloj
