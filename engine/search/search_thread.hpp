// One thread's state in a search: all that does not depend on the rule set.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/eval/evaluator.hpp"
#include "engine/search/correction_history.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/node.hpp"
#include "engine/search/shared_state.hpp"

namespace orloj {

template <Variant V>
inline constexpr bool kCountsFewPieces = V::kDescription.own_draws.few_pieces != 0;

// One ply of the search stack.
struct StackEntry {
  Key key = 0;
  MoveIndex last_move = 0;    // the move that led here
  FewPiecesCount few_pieces;  // kept only under rules that draw by it
  std::vector<Move> line;     // the PV from here, at PV nodes only
};

// What a thread keeps from one search to the next.
struct ThreadData {
  History history{};
  CorrectionHistory corrections{};
  Evaluator evaluator;
  Evaluator prospects;  // by the pressing network
  std::array<StackEntry, kMaxPly + 2> stack;
};

class SearchThread {
 public:
  // The search for the rule set of the request's game.
  static std::unique_ptr<SearchThread> make(SharedState& shared, ThreadData& data);
  virtual ~SearchThread() = default;

  // The score of a move of the root, which is searched to `depth` after `move_count` others. It
  // means nothing once stopped().
  virtual Score search_root_move(const Move& move, Score alpha, Score beta, Depth depth,
                                 int move_count) = 0;
  // What follows the last root move that scored above alpha.
  const std::vector<Move>& line() const { return stack_[1].line; }

  bool stopped() const { return stopped_; }
  int selective_depth() const { return selective_depth_; }
  const CorrectionHistory& corrections() const { return corrections_; }
  // Adds this thread's counts to the shared ones, and checks the limits.
  void poll();

  // The evaluation, as the search sees it.
  Score static_eval(const Position& position) {
    Score score = evaluator_.evaluate(position);
    const Score bias = bias_.of(position, score, prospects_);
    if (corrects_eval_) score += corrections_.of(position, parameters_);
    if (std::abs(score) <= parameters_.level_margin) score = 0;
    if (eval_noise_ != 0) [[unlikely]] {
      score += eval_noise_of(position);
    }
    // It fades toward a draw as the no-progress limit nears, which makes progress worth seeking.
    const int faded = std::min(position.quiet_plies, draw_plies_) * fade_;
    return score - (score - contempt_score(position)) * faded / kWhole + bias;
  }

 protected:
  template <Variant V>
  friend class Quiescence;

  SearchThread(SharedState& shared, ThreadData& data);

  void enter_node() {
    ++nodes_;
    add_work(1);
  }

  // Work is counted in nodes, and in the length of a list of captures, which can be huge.
  void add_work(std::size_t work) {
    work_left_ -= static_cast<std::int64_t>(work);
    if (work_left_ <= 0) [[unlikely]] {
      poll();
    }
  }

  void order_captures(MoveList& captures, std::size_t first, const Position& position,
                      MoveCode tt_move) {
    if (first + 1 == captures.size()) return;
    add_work(captures.size() / kCapturesCostingANode);
    pick_best_capture(captures, first, position, tt_move);
  }

  template <Variant V>
  bool is_drawn(const Position& position, int ply) {
    return is_drawn_by_count<V>(position, ply) ||
           (position.quiet_plies >= 4 && is_repetition(position, ply));
  }

  // A loss by having no move comes before a draw. It also keeps the count of few pieces.
  template <Variant V>
  bool is_drawn_by_count(const Position& position, int ply) {
    if (kCountsFewPieces<V> && few_pieces_limit_ != 0) {
      stack_[ply].few_pieces = stack_[ply - 1].few_pieces.after(position);
      if (stack_[ply].few_pieces.has_reached(few_pieces_limit_)) return has_move<V>(position);
    }
    return is_no_progress(position, draw_plies_) && has_move<V>(position);
  }

  Score draw_score(const Position& position) const {
    return contempt_score(position) + bias_.of_draw(position);
  }

  // A bound says nothing of an evaluation that lies beyond it.
  void update_corrections(const Node& node) {
    if (!corrects_eval_ || stopped_ || !is_evaluation(node.best)) return;
    const Score error = node.best - node.static_eval;
    if (node.bound() == (error > 0 ? Bound::kUpper : Bound::kLower)) return;
    corrections_.update(node.position, error, node.depth);
  }

  // Whether a handicap fails to see this move, because it offers a capture.
  template <Variant V>
  bool overlooks(const Position& position, const Move& move) const {
    return blindness_ != 0 && V::can_capture(position.after(move)) &&
           is_blind_spot(position, code_of(move));
  }

  // Within the tree a second time is enough: whoever allowed it can allow a third. No position
  // before a null move counts.
  bool is_repetition(const Position& position, int ply) const {
    const Key key = stack_[ply].key;
    for (int back = 4; back <= std::min(position.quiet_plies, ply - null_move_ply_); back += 2) {
      if (stack_[ply - back].key == key) return true;
    }
    return position.quiet_plies > ply && null_move_ply_ == 0 &&
           std::binary_search(shared_.twofold_keys().begin(), shared_.twofold_keys().end(), key);
  }

  int few_pieces_plies(int ply) const {
    return few_pieces_limit_ == 0 ? 0 : stack_[ply].few_pieces.plies();
  }

  // Positions far apart on the no-progress count differ in worth, so they do not share a TT entry.
  // Nor do those that differ at all in the count of few pieces.
  template <Variant V>
  Key tt_key(const Position& position, int ply) const {
    Key stretch = std::min(position.quiet_plies, draw_plies_) / kPliesSharingEntry;
    if (kCountsFewPieces<V>) stretch += static_cast<Key>(few_pieces_plies(ply)) << 16;
    return stack_[ply].key ^ (salt_ + stretch * 0x9E3779B97F4A7C15);
  }

  // An entry does not say whether its line would still fit inside the no-progress limit.
  bool fits_draw_limit(const TtEntry& tt_entry, const Position& position, int ply) const {
    const int length =
        is_mate(tt_entry.score) ? std::abs(mate_plies(tt_entry.score)) - ply : tt_entry.depth;
    return draw_plies_ == 0 || position.quiet_plies == 0 ||
           position.quiet_plies + length < draw_plies_;
  }

  // Threads share out a node's quiet moves once the first has failed to cause a cutoff (ABDADA).
  BusyMark mark_busy(const Node& node, MoveCode move) const {
    if (node.depth < abdada_depth_ || node.move_count == 0) return {};
    return {shared_.busy_moves(), node.tt_key, move};
  }

  // No capture may be pending.
  std::optional<Score> probe_tablebases(const Position& position, int ply, Depth depth) {
    const int pieces = count(position.occupied());
    if (pieces > tablebase_pieces_) [[likely]] {
      return std::nullopt;
    }
    const bool is_small = pieces <= parameters_.horizon_probe_pieces;
    if (depth <= 0 && !is_small && !is_root_in_tablebases_) return std::nullopt;
    return tablebase_score(position, ply,
                           is_small || is_root_in_tablebases_ || depth >= parameters_.probe_depth);
  }

  SharedState& shared_;
  const Parameters parameters_;
  TranspositionTable& tt_;
  History& history_;
  std::array<StackEntry, kMaxPly + 2>& stack_;
  const int draw_plies_;
  const int few_pieces_limit_;
  int null_move_ply_ = 0;  // of the position after the last null move in the line; else 0
  int selective_depth_ = 0;

 private:
  static constexpr int kWhole = 1 << 16;
  static constexpr int kPliesSharingEntry = 16;
  // About a tenth of a millisecond. The first depth nearly always fits, whatever the limits.
  static constexpr std::int64_t kWorkBetweenChecks = 1024;
  static constexpr std::size_t kCapturesCostingANode = 8;
  static constexpr std::size_t kWorkOfProbe = 16;

  Score contempt_score(const Position& position) const {
    return position.turn == Colour::kWhite ? -white_contempt_ : white_contempt_;
  }

  std::optional<Score> tablebase_score(const Position& position, int ply, bool may_read);
  bool is_blind_spot(const Position& position, MoveCode move) const;
  Score eval_noise_of(const Position& position) const;

  Evaluator& evaluator_;
  Evaluator& prospects_;
  CorrectionHistory& corrections_;
  // Never under a handicap, whose errors are meant to stay, or when pressing an ending: most lines
  // there end in a draw, so it would learn only the contempt.
  const bool corrects_eval_;
  const Key salt_;
  const StyleBias bias_;
  const Score white_contempt_;
  const Score eval_noise_;
  const int blindness_;
  const int fade_;
  const int tablebase_pieces_;
  const bool is_root_in_tablebases_;
  const Depth abdada_depth_;
  std::uint64_t nodes_ = 0;
  std::uint64_t tablebase_hits_ = 0;
  std::int64_t work_left_ = kWorkBetweenChecks;
  bool stopped_ = false;
};

}  // namespace orloj
