// Positions labelled by self-play, and their files. docs/formats.md gives the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "engine/eval/score.hpp"
#include "engine/game/game.hpp"

namespace orloj {

// Everything is as the side to move sees it, as though it were White.
struct Sample {
  Bitboard own;
  Bitboard enemy;
  Bitboard kings;
  std::int16_t score;  // the search's
  std::int8_t result;  // of the game: 1, 0 or -1
  std::uint8_t quiet_plies;
  std::uint8_t plies_to_next;  // to the next sample, if that is of the same game; else 0
};

// The result that is `sign` for `side`.
Result result_for(Colour side, int sign);

Sample sample_of(const Position& position, Score score, Result result);

struct ScoredPosition {
  Position position;
  Score score;
  std::size_t ply;
};

struct SampleBatch {
  std::vector<Sample> samples;
  std::uint32_t games = 0;
  std::uint32_t draws = 0;

  void add_game(const std::vector<ScoredPosition>& scored, Result result);
};

// The file appears whole or not at all. Throws std::system_error.
void write_samples(const std::filesystem::path& file, RuleSet rules, const SampleBatch& batch);

// 0 if `file` is missing or damaged. Throws std::runtime_error if it is of another rule set or
// version, and so must not be written over.
std::uint32_t samples_in(const std::filesystem::path& file, RuleSet rules);

}  // namespace orloj
