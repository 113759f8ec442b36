#include "engine/proof/proof.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "engine/platform/sealed_file.hpp"
#include "engine/tablebase/files/compression.hpp"
#include "engine/tablebase/values/material.hpp"

namespace orloj {
namespace {

constexpr SealedFormat kProofFormat{kProofMagic, "a proof", 1, kMaxProofBytes >> 20};

// A zstd frame with both strategies follows.
#pragma pack(push, 4)
struct ProofHeader {
  Colour turn{};
  std::uint8_t table_pieces = 0;
  Claims claims{};
  std::array<char, 32> rules{};
  Bitboard white = 0;
  Bitboard black = 0;
  Bitboard kings = 0;
  std::uint64_t white_bytes = 0;  // of its strategy
  std::uint64_t black_bytes = 0;
};
#pragma pack(pop)

static_assert(sizeof(ProofHeader) == 76);

// A number takes a byte, or more: each of this value adds the next.
constexpr std::uint32_t kMoreNumber = 255;

[[noreturn]] void refuse_proof(const char* cause) { throw std::runtime_error(cause); }

bool is_possible(const ProofHeader& header, const Description& rules) {
  const Bitboard pieces = header.white | header.black;
  const Bitboard due_a_crown =
      (header.white & far_rank(Colour::kWhite)) | (header.black & far_rank(Colour::kBlack));
  return pieces != 0 && (header.white & header.black) == 0 && (pieces & ~rules.squares) == 0 &&
         (header.kings & ~pieces) == 0 && (due_a_crown & ~header.kings) == 0 &&
         std::max(count(header.white), count(header.black)) <= rules.pieces_per_side() &&
         header.turn <= Colour::kBlack && header.table_pieces <= kMaxTablebasePieces &&
         std::ranges::max(header.claims) <= Claim::kWins &&
         std::ranges::max(header.claims) != Claim::kNothing;
}

std::vector<std::uint32_t> numbers_in(std::span<const std::uint8_t> bytes) {
  std::vector<std::uint32_t> numbers;
  std::uint32_t number = 0;
  for (const std::uint8_t byte : bytes) {
    number += byte;
    if (byte != kMoreNumber) numbers.push_back(std::exchange(number, 0));
  }
  return numbers;
}

}  // namespace

std::string encode_proof(const Proof& proof) {
  const Position& position = proof.position;
  ProofHeader header{.turn = position.turn,
                     .table_pieces = static_cast<std::uint8_t>(proof.table_pieces),
                     .claims = proof.claims,
                     .white = position.pieces(Colour::kWhite),
                     .black = position.pieces(Colour::kBlack),
                     .kings = position.kings};
  proof.rules.name().copy(header.rules.data(), header.rules.size());
  Bytes body;
  for (std::size_t side = 0; side < proof.strategies.size(); ++side) {
    for (const std::uint32_t number : proof.strategies[side]) {
      body.insert(body.end(), number / kMoreNumber, kMoreNumber);
      body.push_back(static_cast<std::uint8_t>(number % kMoreNumber));
    }
    if (side == 0) header.white_bytes = body.size();
  }
  header.black_bytes = body.size() - header.white_bytes;
  if (body.size() > kMaxProofBytes) refuse_proof("would be larger than the limit of 1 GB");
  const Bytes packed = compressed_block(body);
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  return kProofFormat.sealed(bytes.append(packed.begin(), packed.end()));
}

Proof decode_proof(std::string_view bytes) {
  bytes = kProofFormat.content_of(bytes, sizeof(ProofHeader));
  ProofHeader header;
  std::memcpy(&header, bytes.data(), sizeof header);
  header.rules.back() = '\0';
  const std::optional<RuleSet> rules = RuleSet::named(header.rules.data());
  if (!rules) refuse_proof("is for a rule set that is not played here");
  if (!is_possible(header, rules->description()))
    refuse_proof("has an impossible position or claim");
  const std::uint64_t first = header.white_bytes;
  const std::uint64_t second = header.black_bytes;
  if (first > kMaxProofBytes || second > kMaxProofBytes - first) {
    refuse_proof("is too large for a proof: the limit is 1024 MB");
  }
  // No real strategy packs better, and a small file must not ask for much memory.
  constexpr std::size_t kBestPacking = 1000;
  if (first + second > kBestPacking * bytes.size()) refuse_proof("is too small for its strategies");
  Bytes body(first + second);
  const Bytes packed(bytes.begin() + sizeof header, bytes.end());
  if (unpack_block(packed, body) != body.size()) refuse_proof("has strategies that do not unpack");
  return {*rules,
          Position::of(header.white, header.black, header.kings, header.turn),
          header.table_pieces,
          header.claims,
          {numbers_in(std::span(body).first(first)), numbers_in(std::span(body).last(second))}};
}

Proof read_proof(const std::filesystem::path& file) {
  return kProofFormat.read(file, decode_proof);
}

}  // namespace orloj
