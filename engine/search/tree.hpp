// One thread's walk through the game tree: all that does not depend on the rule set.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/eval/evaluator.hpp"
#include "engine/search/history.hpp"
#include "engine/search/job.hpp"
#include "engine/search/node.hpp"

namespace orloj {

// One ply of the line being searched.
struct Frame {
  Key key = 0;
  MoveSlot arrival = 0;    // the move that led here
  std::vector<Move> line;  // the best one from here, on the principal variation only
};

// What a thread keeps from one search to the next.
struct ThreadMemory {
  History history{};
  Evaluator evaluator;
  std::array<Frame, kMaxPly + 2> frames;
};

class Tree {
 public:
  // The tree for the rule set of the job's game.
  static std::unique_ptr<Tree> make(Job& job, ThreadMemory& memory);
  virtual ~Tree() = default;

  // The score of a move of the root, which is searched to `depth` after `searched` others. It means
  // nothing once is_cut_off().
  virtual Score search_root_move(const Move& move, Score alpha, Score beta, Depth depth,
                                 int searched) = 0;
  // What follows the last root move that scored above alpha.
  const std::vector<Move>& line() const { return frames_[1].line; }

  bool is_cut_off() const { return is_cut_off_; }
  int selective_depth() const { return selective_depth_; }
  // Hands this thread's counts to the job, and asks it whether to go on.
  void check_in();

  // The static score, as the search sees it.
  Score estimate(const Position& position) {
    Score score = evaluator_.evaluate(position);
    if (misjudgement_ != 0) [[unlikely]] {
      score += misjudgement_of(position);
    }
    // It fades toward a draw as the no-progress limit nears, which makes progress worth seeking.
    const int faded = std::min(position.quiet_plies, draw_plies_) * fade_;
    return score - (score - draw_score(position)) * faded / kWhole;
  }

 protected:
  Tree(Job& job, ThreadMemory& memory);

  void enter_node() {
    ++nodes_;
    spend(1);
  }

  // Work is counted in nodes, and in the length of a list of captures, which can be huge.
  void spend(std::size_t work) {
    work_left_ -= static_cast<std::int64_t>(work);
    if (work_left_ <= 0) [[unlikely]] {
      check_in();
    }
  }

  Score draw_score(const Position& position) const {
    return position.turn == Colour::kWhite ? -white_contempt_ : white_contempt_;
  }

  // Within the tree a second time is enough: whoever allowed it can allow a third.
  bool is_repetition(const Position& position, int ply) const {
    const Key key = frames_[ply].key;
    for (int back = 4; back <= std::min(position.quiet_plies, ply); back += 2) {
      if (frames_[ply - back].key == key) return true;
    }
    return position.quiet_plies > ply &&
           std::binary_search(job_.stood_twice().begin(), job_.stood_twice().end(), key);
  }

  // Positions far apart on the no-progress count differ in worth, so they do not share an entry.
  Key table_key(const Position& position, Key key) const {
    const Key stretch = std::min(position.quiet_plies, draw_plies_) / kPliesSharingEntry;
    return key ^ (salt_ + stretch * 0x9E3779B97F4A7C15);
  }

  // An entry does not say whether its line would still fit inside the no-progress limit.
  bool may_trust(const TableEntry& entry, const Position& position, int ply) const {
    const int length = is_mate(entry.score) ? std::abs(mate_plies(entry.score)) - ply : entry.depth;
    return draw_plies_ == 0 || position.quiet_plies == 0 ||
           position.quiet_plies + length < draw_plies_;
  }

  // Tables are entered by a capture, which is also when no quiet plies can spoil their verdict.
  bool may_be_in_tables(const Position& position) const {
    return count(position.occupied()) <= table_pieces_ && position.quiet_plies == 0;
  }

  // Threads share out a node's steps once the first has failed to cut it off (ABDADA).
  Claim claim_of(const Node& node, MoveCode step) const {
    if (node.depth < sharing_depth_ || node.searched == 0) return {};
    return {job_.claims(), node.table_key, step};
  }

  std::optional<Score> table_score(const Position& position, int ply);

  Job& job_;
  const Parameters parameters_;
  TranspositionTable& table_;
  History& history_;
  std::array<Frame, kMaxPly + 2>& frames_;
  const int draw_plies_;
  int selective_depth_ = 0;

 private:
  static constexpr int kWhole = 1 << 16;
  static constexpr int kPliesSharingEntry = 16;
  // About a tenth of a millisecond. The first depth nearly always fits, whatever the limits.
  static constexpr std::int64_t kWorkBetweenChecks = 1024;

  // A probe that has to unpack a block takes longer still.
  static constexpr std::size_t kWorkOfProbe = 32;

  Score misjudgement_of(const Position& position) const;

  Evaluator& evaluator_;
  const Key salt_;
  const Score white_contempt_;
  const Score misjudgement_;
  const int fade_;
  const int table_pieces_;
  const Depth sharing_depth_;
  std::uint64_t nodes_ = 0;
  std::uint64_t table_hits_ = 0;
  std::int64_t work_left_ = kWorkBetweenChecks;
  bool is_cut_off_ = false;
};

}  // namespace orloj
