// A proof: what each side can force from a position, and how. docs/formats.md gives the format.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/tablebase/values/wdl.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// What one side can force, where endless play is a draw. The numbers are stored.
enum class Claim : std::uint8_t { kNothing, kDoesNotLose, kWins };
// For White and for Black.
using Claims = std::array<Claim, 2>;

constexpr std::size_t index_of(Colour side) { return static_cast<std::size_t>(side); }

// For the side to move. Empty unless the claims settle it.
constexpr std::optional<Wdl> value_of(const Claims& claims, Colour turn) {
  if (claims[index_of(turn)] == Claim::kWins) return Wdl::kWin;
  if (claims[index_of(opponent(turn))] == Claim::kWins) return Wdl::kLoss;
  if (claims[0] == Claim::kNothing || claims[1] == Claim::kNothing) return std::nullopt;
  return Wdl::kDraw;
}

struct Proof {
  RuleSet rules;
  Position position;
  int table_pieces = 0;  // the most that a leaf may have
  Claims claims{};
  // For each claim, the answers to a depth-first walk through all the opponent's moves. A position
  // that has a move and is not yet known asks "is it a leaf?" (1 or 0) if it has few enough pieces,
  // and then "which move?" if the claimant has a choice.
  std::array<std::vector<std::uint32_t>, 2> strategies;
};

inline constexpr std::string_view kProofMagic = "ORLOJPF\n";
// Of the strategies of one file, before they are compressed.
inline constexpr std::size_t kMaxProofBytes = std::size_t{1} << 30;

// Both throw std::runtime_error, with a cause that reads on from the file's name.
std::string encode_proof(const Proof& proof);
Proof decode_proof(std::string_view bytes);
// Its std::runtime_error names the file.
Proof read_proof(const std::filesystem::path& file);

}  // namespace orloj
