#include "engine/search/search_thread.hpp"

#include <utility>

#include "engine/search/alpha_beta.hpp"
#include "engine/search/handicap.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {

std::unique_ptr<SearchThread> SearchThread::make(SharedState& shared, ThreadData& data) {
  return with_variant(shared.request().game.rules(),
                      [&]<Variant V>(V) -> std::unique_ptr<SearchThread> {
                        return std::make_unique<AlphaBeta<V>>(shared, data);
                      });
}

SearchThread::SearchThread(SharedState& shared, ThreadData& data)
    : shared_(shared),
      parameters_(shared.request().parameters),
      tt_(shared.tt()),
      history_(data.history),
      stack_(data.stack),
      draw_plies_(shared.request().game.draw_plies_ahead()),
      few_pieces_limit_(shared.request().game.draw_limits_ahead().few_pieces),
      evaluator_(data.evaluator),
      prospects_(data.prospects),
      corrections_(data.corrections),
      corrects_eval_(shared.request().settings.level == kFullStrength &&
                     !shared.bias().presses_in_ending() &&
                     (parameters_.correction_men | parameters_.correction_material) != 0),
      salt_(shared.salt()),
      bias_(shared.bias()),
      white_contempt_(shared.request().white_contempt()),
      eval_noise_(handicap_of(shared.request().settings.level).eval_noise),
      blindness_(handicap_of(shared.request().settings.level).blindness),
      fade_(draw_plies_ > 0 ? kWhole * parameters_.fade_percent / 100 / draw_plies_ : 0),
      tablebase_pieces_(shared.tablebase_pieces()),
      is_root_in_tablebases_(count(shared.request().game.position().occupied()) <=
                             tablebase_pieces_),
      abdada_depth_(shared.request().settings.threads > 1 ? parameters_.abdada_depth : kNever) {
  evaluator_.use(shared.request().network);
  corrections_.begin_search(salt_);
  prospects_.use(bias_.press_network());
  stack_[0].key = key_of(shared.request().game.position());
  stack_[0].few_pieces = shared.request().game.few_pieces();
}

void SearchThread::poll() {
  shared_.add_counts(std::exchange(nodes_, 0), std::exchange(tablebase_hits_, 0));
  stopped_ = stopped_ || shared_.must_stop();
  work_left_ = std::min(kWorkBetweenChecks, shared_.nodes_left());
}

std::optional<Score> SearchThread::tablebase_score(const Position& position, int ply,
                                                   bool may_read) {
  const Tablebases& tablebases = *shared_.request().tablebases;
  if (may_read) add_work(kWorkOfProbe);
  const std::optional<LimitedWdl> wdl = may_read ? tablebases.probe_limited(position, draw_plies_)
                                                 : tablebases.probe_cache(position, draw_plies_);
  if (!wdl) return std::nullopt;
  ++tablebase_hits_;
  const int sign = static_cast<int>(with_limit(*wdl));
  if (sign == 0) return draw_score(position);
  // A win is for counts that start from 0, as they do after a capture.
  if (position.quiet_plies != 0 || few_pieces_plies(ply) != 0) return std::nullopt;
  return sign * (is_likely(*wdl) ? kUncertainWin : kTablebaseWin - ply);
}

bool SearchThread::is_blind_spot(const Position& position, MoveCode move) const {
  // By the squares alone, so that the same idea stays overlooked throughout a game.
  const Key idea = move << 1 | static_cast<Key>(position.turn);
  return static_cast<int>(mixed(idea ^ salt_, 0xD6E8FEB86659FD93) % 100) < blindness_;
}

Score SearchThread::eval_noise_of(const Position& position) const {
  const Key hash = mixed(key_of(position) ^ salt_, 0xD6E8FEB86659FD93);
  return static_cast<Score>(hash % (2 * eval_noise_ + 1)) - eval_noise_;
}

}  // namespace orloj
