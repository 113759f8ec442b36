#include "engine/training/sparring.hpp"

#include <algorithm>

namespace orloj {
namespace {

constexpr int kLeastOpeningPlies = 4;
constexpr int kMostOpeningPlies = 12;
// The other games begin as those of self-play do, so that few kinds of position stay unknown.
constexpr int kOneOddStartIn = 5;
constexpr int kOneJudgeIn = 5;
constexpr Depth kLeastPartnerDepth = 3;
constexpr Depth kMostPartnerDepth = 6;
// A partner tries so many waiting moves at random, and plays the first that costs less than this.
constexpr std::size_t kWaitingTries = 4;
constexpr Score kPriceOfWaiting = 45;

int between(int least, int most, Random& random) { return least + below(most - least + 1, random); }

}  // namespace

SparringPlayer::SparringPlayer(Engine& engine, const SelfPlayPlan& plan)
    : engine_(engine), plan_(plan), random_(seeded_random(plan.seed)) {
  engine_.settings().style = Style::kPress;
  counter_.use_no_network(plan.rules);
}

void SparringPlayer::add_game(SampleBatch& batch) {
  Game game(plan_.rules, opening());
  const Colour side = random_() % 2 == 0 ? Colour::kWhite : Colour::kBlack;
  Engine& partner = random_() % kOneJudgeIn == 0 ? judge_ : counter_;
  const Depth depth = between(kLeastPartnerDepth, kMostPartnerDepth, random_);
  std::vector<ScoredPosition> scored;
  while (!game.outcome().is_over()) {
    const std::vector<Move> moves = game.legal_moves();
    if (moves.size() == 1) {
      game.play(moves[0]);
    } else if (game.position().turn != side) {
      game.play(partner_move(partner, depth, game));
    } else {
      const Line best = engine_.search(game, plan_.limits()).lines[0];
      if (!moves[0].is_capture()) {
        scored.push_back({game.position(), best.score, game.moves().size()});
      }
      game.play(best.moves[0]);
    }
  }
  batch.add_game(scored, game.outcome().result);
}

Position SparringPlayer::opening() {
  if (random_() % kOneOddStartIn == 0) return random_start(plan_.rules, random_);
  const int plies = between(kLeastOpeningPlies, kMostOpeningPlies, random_);
  return after_random_moves(plan_.rules, plan_.rules.start(), plies, random_);
}

Move SparringPlayer::partner_move(Engine& partner, Depth depth, const Game& game) {
  Limits limits;
  limits.depth = depth;
  limits.analysis = true;
  const Line best = partner.search(game, limits).lines[0];
  std::vector<Move> waiting = game.legal_moves();
  std::erase_if(waiting,
                [&](const Move& move) { return game.position().after(move).quiet_plies == 0; });
  for (std::size_t tries = 0; tries < kWaitingTries && !waiting.empty(); ++tries) {
    std::swap(waiting[random_() % waiting.size()], waiting.back());
    limits.only = {waiting.back()};
    if (partner.search(game, limits).lines[0].score > best.score - kPriceOfWaiting) {
      return waiting.back();
    }
    waiting.pop_back();
  }
  return best.moves[0];
}

}  // namespace orloj
