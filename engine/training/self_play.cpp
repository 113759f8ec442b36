#include "engine/training/self_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "engine/tablebase/tablebases.hpp"
#include "engine/training/sparring.hpp"
#include "engine/training/starts.hpp"

namespace orloj {
namespace {

// A start that the engine thinks this lopsided is seldom played: its end is not in doubt.
constexpr Score kLopsided = 200;
constexpr int kOneLopsidedIn = 12;
// Most games are adjudicated. The others teach how to finish, and what a long wait is worth.
constexpr int kOneFinishedIn = 6;
constexpr Score kClearlyWon = 450;
constexpr int kPliesClearlyWon = 4;
// A game is drawn once its score is this near to zero for each ply without progress.
constexpr int kPliesBeforeDraw = 12;
constexpr Score kDrawnScorePerPly = 2;
// Or once it has stayed level for long. A few random moves then upset it, and start the next game:
// level positions teach little, and random openings seldom reach a middlegame.
constexpr Score kLevel = 20;
constexpr int kPliesLevel = 14;
constexpr int kTriesToUpset = 6;
constexpr int kMostUpsettingPlies = 4;
// Where men can wait, two level sides would never meet. Every few plies of waiting, a side that is
// not behind is made to advance, at a price that rises with the wait.
constexpr int kPliesOfWaiting = 3;
constexpr Score kPriceOfProgressPerPly = 7;
constexpr Score kHighestPrice = 60;
constexpr Score kBehind = -25;
// How long a game goes on in positions that the tablebases call drawn.
constexpr int kPliesOfTablebaseDraw = 5;

// Positions with a capture due give no sample: the network is never asked about them.
class SelfPlayer {
 public:
  SelfPlayer(Engine& engine, const SelfPlayPlan& plan)
      : engine_(engine), plan_(plan), random_(seeded_random(plan.seed)), limits_(plan.limits()) {
    limits_.analysis = true;
  }

  void add_game(SampleBatch& batch) {
    Game game = level_end_ ? upset_game(*std::exchange(level_end_, std::nullopt)) : new_game();
    scored_.clear();
    const Result result = play_out(game, random_() % kOneFinishedIn == 0);
    batch.add_game(scored_, result);
    add_tablebase_samples(game.position(), batch.samples);
  }

 private:
  bool is_in_tablebases(const Position& position) const {
    return plan_.tablebases != nullptr &&
           count(position.occupied()) <= plan_.tablebases->max_pieces();
  }

  Game new_game() {
    while (true) {
      Game game(plan_.rules, random_start(plan_.rules, random_));
      if (is_in_tablebases(game.position()) || random_() % kOneLopsidedIn == 0 ||
          std::abs(engine_.search(game, limits_).lines[0].score) < kLopsided) {
        return game;
      }
    }
  }

  Game upset_game(const Position& level) {
    for (int tries = 0; tries < kTriesToUpset; ++tries) {
      const int plies = 1 + static_cast<int>(random_() % kMostUpsettingPlies);
      Game game(plan_.rules, after_random_moves(plan_.rules, level, plies, random_));
      if (game.outcome().is_over()) continue;
      const Score lead = std::abs(engine_.search(game, limits_).lines[0].score);
      if (lead > kLevel && lead < kLopsided) return game;
    }
    return new_game();
  }

  Result play_out(Game& game, bool finishes) {
    for (int clearly_won = 0, level = 0;;) {
      const Position position = game.position();
      if (const Outcome outcome = game.outcome(); outcome.is_over()) return outcome.result;
      if (is_in_tablebases(position)) {
        const auto wdl = plan_.tablebases->probe_limited(position, game.draw_plies_ahead());
        if (wdl) return result_for(position.turn, static_cast<int>(with_limit(*wdl)));
      }
      const std::vector<Move> moves = game.legal_moves();
      if (moves.size() == 1 && moves[0].is_capture()) {
        game.play(moves[0]);
        continue;
      }
      const Line best = engine_.search(game, limits_).lines[0];
      if (!moves[0].is_capture()) scored_.push_back({position, best.score, game.moves().size()});
      clearly_won = std::abs(best.score) >= kClearlyWon ? clearly_won + 1 : 0;
      if (!finishes && clearly_won >= kPliesClearlyWon)
        return result_for(position.turn, best.score);
      if (!finishes && position.quiet_plies >= kPliesBeforeDraw &&
          std::abs(best.score) <= kDrawnScorePerPly * position.quiet_plies) {
        return Result::kDraw;
      }
      level = std::abs(best.score) <= kLevel ? level + 1 : 0;
      if (!finishes && level >= kPliesLevel) {
        level_end_ = position;
        return Result::kDraw;
      }
      game.play(move_to_play(game, moves, best));
    }
  }

  Move move_to_play(const Game& game, const std::vector<Move>& moves, const Line& best) {
    const auto is_progress = [&](const Move& move) {
      return game.position().after(move).quiet_plies == 0;
    };
    const int waited = game.position().quiet_plies;
    if (waited == 0 || waited % kPliesOfWaiting != 0 || best.score < kBehind ||
        is_progress(best.moves[0])) {
      return best.moves[0];
    }
    Limits limits = limits_;
    std::copy_if(moves.begin(), moves.end(), std::back_inserter(limits.only), is_progress);
    if (limits.only.empty()) return best.moves[0];
    const Line progress = engine_.search(game, limits).lines[0];
    const Score price = std::min(kPriceOfProgressPerPly * waited, kHighestPrice);
    return (progress.score >= best.score - price ? progress : best).moves[0];
  }

  // A drawn ending goes on by random moves, which meet what a search meets: the same material, on
  // both sides of a win. A won one is played out perfectly, beside the moves that do worse.
  void add_tablebase_samples(const Position& entry, std::vector<Sample>& samples) {
    Game game(plan_.rules, entry);
    // One network serves a whole family, so it learns the values that no draw by counting changes.
    game.set_draw_plies(0);
    for (int drawn = 0; drawn < kPliesOfTablebaseDraw && is_in_tablebases(game.position());) {
      const std::vector<RankedMove> ranked = plan_.tablebases->rank_moves(game);
      if (ranked.empty()) return;
      const RankedMove& any = ranked[random_() % ranked.size()];
      const bool is_drawn = ranked[0].result.wdl == Wdl::kDraw;
      add_tablebase_sample(game.position(), any, samples);
      if (is_drawn) {
        ++drawn;
      } else if (&any != ranked.data()) {
        add_tablebase_sample(game.position(), ranked[0], samples);
      }
      // Without distances the best move may lead round in a circle.
      if (!is_drawn && !ranked[0].result.dtz) return;
      game.play(is_drawn ? any.move : ranked[0].move);
    }
  }

  void add_tablebase_sample(const Position& before, const RankedMove& ranked,
                            std::vector<Sample>& samples) const {
    const Position position = before.after(ranked.move);
    if (plan_.rules.can_capture(position) || !plan_.rules.has_move(position)) return;
    const int sign = -static_cast<int>(ranked.result.wdl);
    const std::optional<int> plies = ranked.result.dtm;
    const Score win = plies ? win_in(*plies - 1) : kTablebaseWin;
    samples.push_back(sample_of(position, sign * win, result_for(position.turn, sign)));
  }

  Engine& engine_;
  const SelfPlayPlan& plan_;
  Random random_;
  Limits limits_;
  std::vector<ScoredPosition> scored_;
  std::optional<Position> level_end_;
};

template <typename Player>
std::optional<SampleBatch> batch_of(Player player, std::size_t samples,
                                    const std::atomic<bool>& stop) {
  SampleBatch batch;
  while (batch.samples.size() < samples) {
    if (stop) return std::nullopt;
    player.add_game(batch);
  }
  return batch;
}

}  // namespace

Limits SelfPlayPlan::limits() const {
  Limits limits;
  limits.enough_nodes = nodes;
  limits.nodes = static_cast<std::int64_t>(8 * nodes);
  return limits;
}

std::optional<SampleBatch> play_batch(Engine& engine, const SelfPlayPlan& plan,
                                      const std::atomic<bool>& stop) {
  // Not between games: what one game leaves in the TT and the histories helps the next.
  engine.clear();
  return plan.spars ? batch_of(SparringPlayer(engine, plan), plan.samples, stop)
                    : batch_of(SelfPlayer(engine, plan), plan.samples, stop);
}

}  // namespace orloj
