// The positions of one slice as numbered vertices, and the quiet moves between them, taken
// backward.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/tablebase/building/slices.hpp"

namespace orloj {

using Vertex = std::uint32_t;

// A vertex's digits are its row in the slice, the side to move and the kings' place in the row.
//
// Moves are taken back with the rule set's own step generator. That holds for any game in which a
// king's step and a man's sideways step can be undone by the same kind of step.
template <Variant V>
class SliceGraph {
 public:
  SliceGraph(const UnpackedTablebase& tablebase, Slice rows)
      : indexer_(tablebase.indexer()),
        placements_(tablebase.placements()),
        rows_(rows),
        row_size_(static_cast<Vertex>(indexer_.row_size())) {
    if constexpr (V::kDescription.orthogonal_moves) link_rows();
  }

  std::size_t size() const { return 2 * rows_.size() * row_size_; }

  // Calls `visit(vertex, index, position)` for each position among the vertices from `first` up to
  // `last`.
  template <typename Visit>
  void for_each_position(std::size_t first, std::size_t last, Visit&& visit) const {
    for (std::size_t vertex = first; vertex < last;) {
      const std::size_t line = vertex / row_size_;
      const std::size_t end = std::min(last, (line + 1) * row_size_);
      const Row& row = rows_[line / 2];
      const std::size_t index = indexer_.row_start(row.white_men, row.black_men) +
                                line % 2 * indexer_.side_size() + vertex % row_size_;
      placements_.for_each(index, index + end - vertex,
                           [&](std::size_t at, const Position& position) {
                             visit(vertex + at - index, at, position);
                           });
      vertex = end;
    }
  }

  // Calls `visit(earlier)` once for each quiet step that leads from a vertex to this one, whether
  // or not a capture would have forbidden it.
  template <typename Visit>
  void for_each_predecessor(Vertex vertex, Visit&& visit) const {
    const Vertex line = vertex / row_size_;
    const Vertex stride = indexer_.black_kings().size();
    const Vertex white_index = vertex % row_size_ / stride;
    const Vertex black_index = vertex % row_size_ % stride;
    const Bitboard white_kings = placements_.white_kings()[white_index];
    const Bitboard black_kings = placements_.black_kings()[black_index];
    const Row& row = rows_[line / 2];
    const Position undoing =
        Position::of(row.white_men | white_kings, row.black_men | black_kings,
                     white_kings | black_kings, opponent(static_cast<Colour>(line % 2)));
    const Vertex start = (line ^ 1) * row_size_;
    if (undoing.turn == Colour::kWhite) {
      undo_king_steps(undoing, indexer_.white_kings(), start + black_index, stride, visit);
    } else {
      undo_king_steps(undoing, indexer_.black_kings(), start + white_index * stride, 1, visit);
    }
    if constexpr (V::kDescription.orthogonal_moves) {
      const Vertex place = vertex % row_size_;
      for (const Link& link : links_[line]) {
        if (contains(undoing.kings, link.origin)) continue;
        visit(link.start + (link.mirrors ? mirrored_places_[place] : place));
      }
    }
  }

 private:
  // A sideways step that leads to a row.
  struct Link {
    Vertex start;   // of the row and side that it comes from
    Square origin;  // where the man stood
    bool mirrors;   // that row is stored as its mirror image
  };

  template <typename Visit>
  static void undo_king_steps(const Position& undoing, const PieceGroup& group, Vertex start,
                              Vertex stride, Visit& visit) {
    const Bitboard kings = undoing.own_kings();
    for (const Square king : Squares(kings)) {
      for (const Square origin : Squares(V::step_targets(undoing, king))) {
        visit(start + group.unfolded_index(kings ^ bit(king) ^ bit(origin)) * stride);
      }
    }
  }

  void link_rows() {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      row_by_start_[indexer_.row_start(rows_[row].white_men, rows_[row].black_men)] = row;
    }
    for (const Row& row : rows_) {
      links_.push_back(links_to(row, Colour::kBlack));
      links_.push_back(links_to(row, Colour::kWhite));
    }
    if ((rows_.front().white_men | rows_.front().black_men) == 0) return;
    for (const Bitboard white : placements_.white_kings()) {
      for (const Bitboard black : placements_.black_kings()) {
        mirrored_places_.push_back(indexer_.place_in_row(mirrored(white), mirrored(black)));
      }
    }
  }

  // A row stands for its mirror image too, unless its leading men are symmetric: then the image is
  // a row of its own. Steps into the image count only in the first case.
  std::vector<Link> links_to(const Row& row, Colour mover) const {
    const Bitboard leading = indexer_.leading_men(row.white_men, row.black_men);
    const bool stands_for_image = mirrored(leading) != leading;
    const Position men = Position::of(row.white_men, row.black_men, 0, mover);
    std::vector<Link> links;
    V::for_each_step(men, [&](Square man, Square origin) {
      if (rank_of(man) != rank_of(origin)) return;
      const Position earlier = men.after(men.step(man, origin));
      const auto link = [&](const Position& stored, bool mirrors) {
        const Bitboard white = stored.pieces(Colour::kWhite);
        const Bitboard black = stored.pieces(Colour::kBlack);
        if (needs_mirroring(indexer_.leading_men(white, black))) return;
        const Vertex line =
            2 * row_by_start_.at(indexer_.row_start(white, black)) + static_cast<Vertex>(mover);
        links.push_back({line * row_size_, origin, mirrors});
      };
      link(earlier, false);
      if (stands_for_image) link(mirror_image(earlier), true);
    });
    return links;
  }

  const Indexer& indexer_;
  const Placements& placements_;
  Slice rows_;
  Vertex row_size_;
  std::unordered_map<std::size_t, Vertex> row_by_start_;
  std::vector<std::vector<Link>> links_;  // for each row and side to move
  std::vector<Vertex> mirrored_places_;
};

}  // namespace orloj
