#include "engine/search/tree.hpp"

#include <utility>

#include "engine/search/alpha_beta.hpp"
#include "engine/search/handicap.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {

std::unique_ptr<Tree> Tree::make(Job& job, ThreadMemory& memory) {
  return with_variant(job.task().game.rules(), [&]<Variant V>(V) -> std::unique_ptr<Tree> {
    return std::make_unique<AlphaBeta<V>>(job, memory);
  });
}

Tree::Tree(Job& job, ThreadMemory& memory)
    : job_(job),
      parameters_(job.task().parameters),
      table_(job.table()),
      history_(memory.history),
      frames_(memory.frames),
      draw_plies_(job.task().draw_plies()),
      evaluator_(memory.evaluator),
      salt_(job.salt()),
      white_contempt_(job.task().white_contempt()),
      misjudgement_(handicap_of(job.task().settings.level).misjudgement),
      fade_(draw_plies_ > 0 ? kWhole / 2 / draw_plies_ : 0),
      table_pieces_(job.table_pieces()),
      sharing_depth_(job.task().settings.threads > 1 ? parameters_.sharing_depth : kNever) {
  evaluator_.use(job.task().network);
  frames_[0].key = key_of(job.task().game.position());
}

void Tree::check_in() {
  job_.add_counts(std::exchange(nodes_, 0), std::exchange(table_hits_, 0));
  is_cut_off_ = is_cut_off_ || job_.must_end();
  work_left_ = std::min(kWorkBetweenChecks, job_.nodes_left());
}

std::optional<Score> Tree::table_score(const Position& position, int ply) {
  spend(kWorkOfProbe);
  const std::optional<Wdl> verdict = job_.task().tables->probe_wdl(position);
  if (!verdict) return std::nullopt;
  ++table_hits_;
  if (verdict == Wdl::kDraw) return draw_score(position);
  // Under a limit tighter than the usual, a win may well not come in time.
  if (draw_plies_ > 0 && draw_plies_ < kDefaultDrawPlies) return std::nullopt;
  return static_cast<int>(*verdict) * (kTableWin - ply);
}

Score Tree::misjudgement_of(const Position& position) const {
  const Key luck = mixed(key_of(position) ^ salt_, 0xD6E8FEB86659FD93);
  return static_cast<Score>(luck % (2 * misjudgement_ + 1)) - misjudgement_;
}

}  // namespace orloj
