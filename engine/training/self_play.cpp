#include "engine/training/self_play.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/training/starts.hpp"

namespace orloj {
namespace {

// A start that the engine thinks this lopsided is seldom played: its end is not in doubt.
constexpr Score kLopsided = 200;
constexpr int kOneLopsidedIn = 12;
// Most games stop once they are clearly won. The others teach how to finish.
constexpr Score kClearlyWon = 450;
constexpr int kPliesClearlyWon = 4;
constexpr int kOneFinishedIn = 5;
// A game stops as a draw after so many plies in a row with a level score and no progress.
constexpr Score kLevel = 20;
constexpr int kPliesLevel = 10;
// Long shuffles add little, and their scores have faded toward the no-progress draw.
constexpr int kMostQuietPlies = 16;

// Ends games whose result is no longer in doubt.
class Adjudicator {
 public:
  explicit Adjudicator(bool finishes_wins) : finishes_wins_(finishes_wins) {}

  Result judge(const Position& position, Score score) {
    const Score for_white = position.turn == Colour::kWhite ? score : -score;
    const int leader = std::abs(score) < kClearlyWon ? 0 : for_white / std::abs(score);
    lead_ = leader * lead_ > 0 ? lead_ + leader : leader;
    level_ = std::abs(score) <= kLevel && position.quiet_plies > 0 ? level_ + 1 : 0;
    if (!finishes_wins_ && std::abs(lead_) >= kPliesClearlyWon) {
      return lead_ > 0 ? Result::kWhiteWins : Result::kBlackWins;
    }
    return level_ >= kPliesLevel ? Result::kDraw : Result::kNone;
  }

 private:
  bool finishes_wins_;
  int lead_ = 0;  // plies in a row with White (above zero) or Black clearly winning
  int level_ = 0;
};

// Its result holds 1 for White to move and -1 for Black, until the game's result is known.
Sample sample_of(const Position& position, Score score) {
  const bool is_white = position.turn == Colour::kWhite;
  const Position seen = is_white ? position : position.with_colours_swapped();
  return {seen.own,
          seen.enemy,
          seen.kings,
          static_cast<std::int16_t>(score),
          static_cast<std::int8_t>(is_white ? 1 : -1),
          static_cast<std::uint8_t>(position.quiet_plies)};
}

Game chosen_game(Engine& engine, RuleSet rules, const Limits& limits, Random& random) {
  while (true) {
    Game game(rules, random_start(rules, random));
    const Score score = engine.search(game, limits).lines[0].score;
    if (std::abs(score) < kLopsided || random() % kOneLopsidedIn == 0) return game;
  }
}

// Takes a sample of each position with no capture due: the network judges no others.
Result play_out(Engine& engine, Game& game, const Limits& limits, Adjudicator adjudicator,
                std::vector<Sample>& samples) {
  while (true) {
    if (const Outcome outcome = game.outcome(); outcome.is_over()) return outcome.result;
    const Position position = game.position();
    const std::vector<Move> moves = game.legal_moves();
    if (moves.size() == 1 && moves[0].is_capture()) {
      game.play(moves[0]);
      continue;
    }
    const Line best = engine.search(game, limits).lines[0];
    if (!moves[0].is_capture() && position.quiet_plies <= kMostQuietPlies) {
      samples.push_back(sample_of(position, best.score));
    }
    if (const Result result = adjudicator.judge(position, best.score); result != Result::kNone) {
      return result;
    }
    game.play(best.moves[0]);
  }
}

}  // namespace

std::optional<SampleBatch> play_batch(Engine& engine, const SelfPlayPlan& plan,
                                      const std::atomic<bool>& stop) {
  // Mixed, so that neighbouring seeds do not begin alike.
  std::seed_seq seeds{plan.seed, plan.seed >> 32};
  Random random(seeds);
  Limits limits;
  limits.enough_nodes = plan.nodes;
  limits.nodes = static_cast<std::int64_t>(8 * plan.nodes);
  // Not between games: what one game leaves in the table and the histories helps the next.
  engine.clear();

  SampleBatch batch;
  while (batch.samples.size() < plan.samples) {
    if (stop) return std::nullopt;
    const std::size_t first = batch.samples.size();
    Game game = chosen_game(engine, plan.rules, limits, random);
    const Adjudicator adjudicator(random() % kOneFinishedIn == 0);
    const Result result = play_out(engine, game, limits, adjudicator, batch.samples);
    const int for_white = (result == Result::kWhiteWins) - (result == Result::kBlackWins);
    std::for_each(batch.samples.begin() + first, batch.samples.end(), [&](Sample& sample) {
      sample.result = static_cast<std::int8_t>(sample.result * for_white);
    });
    ++batch.games;
    batch.draws += static_cast<std::uint32_t>(result == Result::kDraw);
  }
  return batch;
}

}  // namespace orloj
