// Every vector path against the scalar reference, and what the built-in networks know.
#include "engine/eval/nnue_forward.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/engine.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/nnue_file.hpp"
#include "engine/training/starts.hpp"

namespace orloj {
namespace {

// `reach` is the share of each limit that the weights may use; at 1 the first layer's sums wrap.
Network random_network(int width, double reach, Random& random) {
  const auto fill = [&](auto& values, int limit) {
    const auto most = static_cast<std::int64_t>(limit * reach);
    for (auto& value : values) value = static_cast<std::int64_t>(random() % (2 * most + 1)) - most;
  };
  Network network;
  network.width = width;
  const int blocks = width / static_cast<int>(WeightBlock().weights.size());
  network.feature_weights.resize(blocks * kRows);
  for (int block = blocks * kBiasRow; block < blocks * kRows; ++block) {
    fill(network.feature_weights[block].weights, 8000);
  }
  network.buckets.resize(2);
  for (OutputBucket& bucket : network.buckets) {
    fill(bucket.l1.weights, kMaxHiddenWeight);
    fill(bucket.l1.biases, 1 << 22);
    fill(bucket.l1.output_weights, kMaxL1OutputWeight);
    fill(bucket.l2.weights, kMaxHiddenWeight);
    fill(bucket.l2.biases, 1 << 22);
    fill(bucket.l2.output_weights, kMaxL2OutputWeight);
    bucket.man = 70;
    bucket.king = 150;
  }
  for (int pieces = 0; pieces <= kMaxPieces; ++pieces)
    network.bucket_by_pieces[pieces] = pieces % 2;
  return network;
}

// Each accumulator is only ever updated, from move to move and from one game to the next.
void expect_paths_agree(const Network& network, RuleSet rules, Random& random) {
  std::vector<std::array<Accumulator, 2>> accumulators(vector_paths().size());
  for (auto& pair : accumulators) {
    pair[0].reset(network, Colour::kWhite);
    pair[1].reset(network, Colour::kBlack);
  }
  std::set<Score> seen;
  Position position = rules.start();
  for (int ply = 0; ply < 300; ++ply) {
    const Score expected = reference_forward_pass(network, position);
    seen.insert(expected);
    for (std::size_t path = 0; path < accumulators.size(); ++path) {
      Accumulator& accumulator = accumulators[path][static_cast<int>(position.turn)];
      ASSERT_EQ(vector_paths()[path].forward_pass(network, accumulator, position), expected)
          << vector_paths()[path].name << " at width " << network.width;
    }
    const std::vector<Move> moves = rules.legal_moves(position);
    position = moves.empty() ? random_start(rules, random)
                             : position.after(moves[random() % moves.size()]);
  }
  EXPECT_GT(seen.size(), 50U);
}

TEST(NnueForward, EveryPathEqualsTheReferenceOnRandomWeights) {
  Random random(5);
  for (const int width : kNetworkWidths) {
    for (const double reach : {0.05, 1.0}) {
      Network network = random_network(width, reach, random);
      expect_paths_agree(network, RuleSet::all().back(), random);
      network.has_l2 = false;
      expect_paths_agree(network, RuleSet::all().back(), random);
    }
  }
}

TEST(NnueForward, EveryPathEqualsTheReferenceOnTheBuiltInNetworks) {
  Random random(6);
  for (const std::string_view family : {"czech", "gothic"}) {
    const auto network = default_network(family);
    ASSERT_NE(network, nullptr);
    expect_paths_agree(*network, RuleSet::named(family).value(), random);
  }
}

TEST(Evaluation, FromTheCacheIsThatOfThePositionAndTheNetworkInUse) {
  Random random(7);
  // More than the cache holds.
  std::vector<Position> positions(6000);
  for (Position& position : positions) position = random_start(RuleSet::all().back(), random);
  Evaluator evaluator;
  for (int networks = 0; networks < 2; ++networks) {
    const Network network = random_network(kNetworkWidths[0], 0.05, random);
    evaluator.use(&network);
    for (const Position& position : positions) {
      const Score expected = reference_forward_pass(network, position);
      ASSERT_EQ(evaluator.evaluate(position), expected);
      ASSERT_EQ(evaluator.evaluate(position), expected);
    }
    std::ranges::reverse(positions);
  }
}

TEST(Evaluation, IsTheSameForEitherColour) {
  Random random(8);
  const Engine engine(1);
  for (const RuleSet rules : RuleSet::all()) {
    for (int round = 0; round < 50; ++round) {
      const Position position = random_start(rules, random);
      EXPECT_EQ(engine.evaluate(rules, position),
                engine.evaluate(rules, position.with_colours_swapped()));
    }
  }
}

TEST(Evaluation, PutsAManAtAboutAHundred) {
  const Engine engine(1);
  for (const RuleSet rules : RuleSet::all()) {
    double total = 0;
    for (const Square square : Squares(rules.start().enemy)) {
      Position ahead = rules.start();
      ahead.enemy ^= bit(square);
      total += engine.evaluate(rules, ahead) - engine.evaluate(rules, rules.start());
    }
    EXPECT_NEAR(total / rules.description().pieces_per_side(), 100, 40) << rules.name();
  }
}

TEST(Evaluation, ChancesRiseWithTheScoreAndMirrorForTheOpponent) {
  const Engine engine(1);
  for (const RuleSet rules : RuleSet::all()) {
    double previous = -1;
    for (const Score score : {loss_in(2), -150, -40, 0, 40, 150, win_in(1)}) {
      const Chances chances = engine.chances(rules, rules.start(), score);
      EXPECT_GT(chances.expectation(), previous);
      EXPECT_EQ(chances.win, engine.chances(rules, rules.start(), -score).loss);
      previous = chances.expectation();
    }
    EXPECT_EQ(previous, 1);
  }
}

}  // namespace
}  // namespace orloj
