#include "engine/tablebase/building/successors.hpp"

#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/column_captures.hpp"
#include "engine/tablebase/files/open_file.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// Fills the columns that files leave out.
void add_mirror_images(const Section& section, Values& values) {
  std::vector<std::uint32_t> images;
  for (std::uint32_t mover = section.stored_movers(); mover < section.movers(); ++mover) {
    images.push_back(Cell::mirror_of(*section.mover, section.mover_stage, mover));
  }
  if (images.empty()) return;
  for (std::uint32_t row = 0; row < section.enemies(); ++row) {
    const std::uint32_t image_row = Cell::mirror_of(*section.enemy, section.enemy_stage, row);
    const Value* image = &values[section.offset(0, image_row)];
    Value* left_out = &values[section.offset(section.stored_movers(), row)];
    for (const std::uint32_t column : images) *left_out++ = image[column];
  }
}

// Fills the cells that files do not store, for some placements of the enemy. No move leads to an
// unused placement, so its row is left as it is.
template <Variant V>
void add_captures(const Successors& successors, const Section& section, std::uint32_t first,
                  std::uint32_t size, Bitboard kings_wanted, Values& values) {
  const std::vector<ColumnSet> sets = ColumnSet::cover(
      successors.rules(), *section.enemy, section.enemy_stage, first, size, kings_wanted);
  const std::size_t step = section.movers();
  std::uint32_t mover = 0;
  section.mover->for_each(section.mover_stage, 0, section.movers(), [&](const Placement& own) {
    Value* const column_start = &values[section.offset(mover++, first)];
    for (const ColumnSet& set : sets) {
      if (set.used() == 0) continue;
      Value* const cells = column_start + (&set - sets.data()) * kColumns * step;
      const ColumnCaptures<V> captures(successors, own, set);
      for (const int column : Squares(captures.pending())) {
        cells[column * step] = one_ply_before(captures.least()[column]);
      }
      for (const int column : Squares(set.used() & ~captures.used()))
        cells[column * step] = kNoValue;
    }
  });
}

// A capture that is yet to come is no nearer than any other way to the same result.
void forget_distances(Values& values) {
  for (Value& value : values) {
    if (value == lost_in(1)) value = lost_in(0);
    if (value == won_in(1)) value = won_in(0);
  }
}

}  // namespace

Successors::Successors(std::filesystem::path folder, RuleSet rules, const Material& solved,
                       Pass pass)
    : folder_(std::move(folder)), rules_(rules), pieces_(solved.pieces()), pass_(pass) {
  for (const Material& own : {solved, solved.swapped()}) {
    for (int men = 0; men <= own.white_men; ++men) {
      for (int kings = 0; men + kings <= own.white_pieces(); ++kings) {
        sides_[men][kings] = &SideIndex::of(rules, men, kings);
      }
    }
  }
}

void Successors::put(const Section& section, Values&& values) {
  slot(section).get([&] { return std::move(values); });
}

Symbols Successors::read(const Section& section, Metric metric) const {
  const auto& file = table_of(section).files[static_cast<std::size_t>(metric)].get([&] {
    const FileId id{rules_, section.material().stored(), metric};
    return open_tablebase_file(folder_, id, unused_cache_);
  });
  return file->read_section(section);
}

Values Successors::loaded(const Section& section, int threads) const {
  constexpr std::uint32_t kRowsAtOnce = 4 * kColumns;
  Values values = read(section, Metric::kWdl);
  if (pass_.finds_dtm) {
    const Symbols moves = read(section, Metric::kDtm);
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
      const Wdl wdl = wdl_in(values[cell]);
      values[cell] = with_distance(wdl, dtm_in(moves[cell] % 4096, wdl));
    }
  } else {
    const bool has_limit = pass_.limit != 0;
    for (Value& cell : values) cell = without_distance(wdl_in(cell), has_limit && is_spoiled(cell));
  }
  add_mirror_images(section, values);
  const Bitboard crowned = section.material().pieces() == pieces_ ? far_rank(Colour::kWhite) : 0;
  const std::uint32_t rows = section.enemies();
  for_each_index((rows + kRowsAtOnce - 1) / kRowsAtOnce, threads, [&](std::size_t part) {
    const auto first = static_cast<std::uint32_t>(part * kRowsAtOnce);
    with_variant(rules_, [&]<Variant V>(V) {
      add_captures<V>(*this, section, first, std::min(kRowsAtOnce, rows - first), crowned, values);
    });
  });
  if (!pass_.finds_dtm) forget_distances(values);
  return values;
}

}  // namespace orloj
