#include "tests/variants/naive_generator.hpp"

#include <algorithm>

namespace orloj {
namespace {

struct Place {
  int file;
  int rank;

  Place operator+(Place way) const { return {file + way.file, rank + way.rank}; }
  bool on_board() const { return file >= 0 && file < 8 && rank >= 0 && rank < 8; }
  Square square() const { return rank * 8 + file; }
};

struct Walker {
  Place place;
  bool king;
  Route route;
  Bitboard jumped = 0;
};

class NaiveGenerator {
 public:
  NaiveGenerator(std::string_view rule_set, const Position& position)
      : gothic_(rule_set == "gothic"),
        federation_(rule_set == "czech-federation"),
        position_(position),
        ahead_(position.turn == Colour::kWhite ? 1 : -1) {}

  std::vector<NaiveMove> routes() {
    std::vector<Walker> pieces;
    for (Square square = 0; square < 64; ++square) {
      if (!contains(position_.own, square)) continue;
      pieces.push_back({{square % 8, square / 8}, contains(position_.kings, square), {square}});
    }
    for (const Walker& piece : pieces) {
      if (piece.king) capture(piece);
    }
    if (!gothic_ && !found_.empty()) return found_;
    for (const Walker& piece : pieces) {
      if (!piece.king) capture(piece);
    }
    if (!found_.empty()) return found_;
    for (const Walker& piece : pieces) step(piece);
    return found_;
  }

 private:
  std::vector<Place> ways(const Walker& piece) const {
    std::vector<Place> all;
    for (int file = -1; file <= 1; ++file) {
      for (int rank = -1; rank <= 1; ++rank) {
        const bool is_way = gothic_ ? file != 0 || rank != 0 : file != 0 && rank != 0;
        if (is_way && (piece.king || rank != -ahead_)) all.push_back({file, rank});
      }
    }
    return all;
  }

  // The free squares from the next one on, as far as the piece reaches.
  std::vector<Place> free_run(const Walker& piece, Place from, Place way) const {
    std::vector<Place> run;
    for (Place place = from + way; place.on_board(); place = place + way) {
      if (contains(position_.occupied(), place.square()) && place.square() != piece.route[0]) break;
      run.push_back(place);
      if (gothic_ || !piece.king) break;
    }
    return run;
  }

  Walker moved(Walker piece, Place to) const {
    piece.place = to;
    piece.route.push_back(to.square());
    piece.king = piece.king || to.rank == (ahead_ > 0 ? 7 : 0);
    return piece;
  }

  std::vector<Walker> landings(const Walker& piece, Place way) const {
    const std::vector<Place> approach = free_run(piece, piece.place, way);
    const bool flown = piece.king && !gothic_ && !approach.empty();
    const Place victim = (flown ? approach.back() : piece.place) + way;
    std::vector<Walker> all;
    if (!victim.on_board() || !contains(position_.enemy & ~piece.jumped, victim.square()))
      return all;
    for (const Place landing : free_run(piece, victim, way)) {
      all.push_back(moved(piece, landing));
      all.back().jumped |= bit(victim.square());
    }
    return all;
  }

  bool can_jump(const Walker& piece) const {
    const std::vector<Place> all = ways(piece);
    return std::any_of(all.begin(), all.end(),
                       [&](Place way) { return !landings(piece, way).empty(); });
  }

  void capture(const Walker& piece) {
    const auto goes_on = [&](const Walker& landed) {
      const bool just_crowned = landed.king && !piece.king;
      return !(just_crowned && (gothic_ || federation_)) && can_jump(landed);
    };
    for (const Place way : ways(piece)) {
      const std::vector<Walker> all = landings(piece, way);
      const bool must_go_on = federation_ && std::any_of(all.begin(), all.end(), goes_on);
      for (const Walker& landed : all) {
        if (goes_on(landed)) {
          capture(landed);
        } else if (!must_go_on) {
          finish(landed);
        }
      }
    }
  }

  void step(const Walker& piece) {
    for (const Place way : ways(piece)) {
      for (const Place to : free_run(piece, piece.place, way)) finish(moved(piece, to));
    }
  }

  void finish(const Walker& piece) {
    const Square from = piece.route.front();
    const Square to = piece.route.back();
    const bool was_man = !contains(position_.kings, from);
    const bool progress = piece.jumped != 0 || (was_man && from / 8 != to / 8);
    Position after;
    after.own = position_.enemy & ~piece.jumped;
    after.enemy = (position_.own & ~bit(from)) | bit(to);
    after.kings = (position_.kings & ~bit(from) & ~piece.jumped) | (piece.king ? bit(to) : 0);
    after.quiet_plies = progress ? 0 : position_.quiet_plies + 1;
    after.turn = ahead_ > 0 ? Colour::kBlack : Colour::kWhite;
    found_.push_back(
        {piece.route, make_move(from, to, piece.jumped, was_man && piece.king), after});
  }

  bool gothic_;
  bool federation_;
  Position position_;
  int ahead_;
  std::vector<NaiveMove> found_;
};

}  // namespace

std::vector<NaiveMove> naive_routes(std::string_view rule_set, const Position& position) {
  return NaiveGenerator(rule_set, position).routes();
}

}  // namespace orloj
