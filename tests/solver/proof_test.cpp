// The check of proofs, on ones that are changed in one place.
#include "tests/solver/solving.hpp"

namespace orloj {
namespace {

using FlawKind = ProofFlaw::Kind;

class Proofs : public testing::Test {
 protected:
  Proof proof_of(const std::string& fen) {
    return Solver(engine_, kSolvedRules, 8).solve(ending(fen), {.wants_proof = true}).proof.value();
  }

  // By way of a file's bytes, so with a checksum that is right.
  std::optional<FlawKind> flaw_in(const Proof& proof) const {
    const auto flaw =
        check_proof(decode_proof(encode_proof(proof)), engine_.tablebases().get()).flaw;
    return flaw ? std::optional(flaw->kind) : std::nullopt;
  }

  Engine engine_ = engine_with_pieces(3);
};

TEST_F(Proofs, AMoveThatGivesTheWinAwayIsCaught) {
  const Tablebases truth(folder_of_pieces(kSolvedRules, 4), kSolvedRules);
  const Proof sound = proof_of(kWonEnding);
  std::vector<std::pair<Position, std::uint32_t>> choices;
  check_proof(sound, engine_.tablebases().get(), [&](const Position& position, std::uint32_t made) {
    choices.emplace_back(position, made);
  });
  // With four pieces on the board, the first answer is the first choice.
  const Position first = choices.at(0).first;
  const std::vector<Move> moves = kSolvedRules.sorted_moves(first);
  int tried = 0;
  for (std::uint32_t other = 0; other < moves.size(); ++other) {
    if (truth.probe_wdl(first.after(moves[other])) == Wdl::kLoss) continue;
    Proof changed = sound;
    changed.strategies[0][0] = other;
    EXPECT_TRUE(flaw_in(changed)) << other;
    ++tried;
  }
  EXPECT_GT(tried, 0);
  Proof changed = sound;
  changed.strategies[0][0] = 300;
  const ProofFlaw flaw = check_proof(changed, engine_.tablebases().get()).flaw.value();
  EXPECT_EQ(flaw.kind, FlawKind::kNoSuchMove);
  EXPECT_EQ(flaw.position, first);
}

TEST_F(Proofs, ABranchMoreOrLessIsCaught) {
  Proof proof = proof_of(kWonEnding);
  ASSERT_EQ(flaw_in(proof), std::nullopt);
  proof.strategies[0].push_back(0);
  EXPECT_EQ(flaw_in(proof), FlawKind::kTooLong);
  proof.strategies[0].resize(proof.strategies[0].size() - 2);
  EXPECT_EQ(flaw_in(proof), FlawKind::kTooShort);
}

TEST_F(Proofs, ALeafMustGiveWhatIsClaimed) {
  Proof proof = proof_of("W:WKa1,Kc1:BKh4");
  ASSERT_EQ(proof.strategies[0], std::vector<std::uint32_t>{1});
  proof.claims = {Claim::kWins, Claim::kNothing};
  EXPECT_EQ(flaw_in(proof), FlawKind::kWrongLeaf);
  proof = proof_of(kWonEnding);
  EXPECT_EQ(check_proof(proof, engine_with_pieces(2).tablebases().get()).flaw->kind,
            FlawKind::kUnknownLeaf);
  proof.position = ending(kDrawnEnding).position();
  EXPECT_TRUE(flaw_in(proof));
}

TEST_F(Proofs, AWinMayNotGoRoundInACircle) {
  Engine bare(1);
  Proof proof = Solver(bare, kSolvedRules, 1)
                    .solve(ending("W:WKa1:BKh2"), {.wants_proof = true})
                    .proof.value();
  proof.claims = {Claim::kWins, Claim::kNothing};
  EXPECT_EQ(flaw_in(proof), FlawKind::kCycle);
}

TEST_F(Proofs, NoDamageToAFileGoesUnnoticed) {
  const std::string sound = encode_proof(proof_of("W:Wc3,e3:Bd6,h8"));
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string bytes = sound;
    bytes[at] ^= 16;
    EXPECT_THROW(decode_proof(bytes), std::runtime_error) << at;
    EXPECT_THROW(decode_proof(sound.substr(0, at)), std::runtime_error) << at;
  }
}

}  // namespace
}  // namespace orloj
