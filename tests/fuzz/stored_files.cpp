// The targets for network, table, book, proof and sample files. An input is a byte of switches and
// then a list of edits to a sound file, whose checksums are repaired so that the damage gets past
// them.
#include <cstring>

#include "engine/book/book_choice.hpp"
#include "engine/book/book_file.hpp"
#include "engine/engine.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/nnue_file.hpp"
#include "engine/platform/checksum.hpp"
#include "engine/proof/proof_check.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "engine/tablebase/files/container.hpp"
#include "engine/tablebase/files/wdl_pages.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "engine/training/samples.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

constexpr const char* kFixtures = ORLOJ_TESTS_FOLDER "/released/fixtures/";
constexpr int kKeepChecksums = 128;
constexpr int kEditSlots = 64;

int take_byte(std::string_view& input) {
  if (input.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(input.front());
  input.remove_prefix(1);
  return byte;
}

// An edit is an i16 offset (from the end, if negative), a length, and so many bytes to put there.
// The length 255 cuts the file off instead.
std::string edited(std::string bytes, std::string_view edits) {
  while (edits.size() > 2 && !bytes.empty()) {
    const int low = take_byte(edits);
    const int offset = static_cast<std::int16_t>(low | take_byte(edits) << 8);
    const int size = static_cast<int>(bytes.size());
    const int at = (offset % size + size) % size;
    if (const int length = take_byte(edits); length == 255) {
      bytes.resize(at);
    } else {
      const std::string_view part = edits.substr(0, length);
      bytes.replace(at, part.size(), part);
      edits.remove_prefix(part.size());
    }
  }
  return bytes;
}

void put_u32(std::string& bytes, std::size_t at, std::uint32_t value) {
  if (at + sizeof value <= bytes.size()) std::memcpy(&bytes[at], &value, sizeof value);
}

// For the files that end with their checksum.
std::string damaged(const std::string& sound, std::string_view input) {
  const bool repairs = (take_byte(input) & kKeepChecksums) == 0;
  std::string bytes = edited(sound, input);
  if (repairs && bytes.size() >= 4) {
    put_u32(bytes, bytes.size() - 4, checksum(bytes.data(), bytes.size() - 4));
  }
  return bytes;
}

// The places are those of docs/formats.md, in a table of version 1 with one block.
std::string damaged_tablebase(const FileId& id, int switches, std::string_view edits) {
  constexpr std::size_t kHeaderChecksum = 12, kDirectory = 240, kBlock = 256;
  const std::filesystem::path folder = std::filesystem::path(kFixtures) / "tables";
  std::string bytes = bytes_of_file(folder / id.name());
  if ((switches & kEditSlots) != 0) {
    const Container sound(folder, id);
    Bytes block(unpacked_size(sound.checked_block(0)));
    sound.read_block(0, block);
    const std::string slots = edited({block.begin(), block.end()}, edits);
    block = compressed_block(Bytes(slots.begin(), slots.end()));
    bytes = bytes.substr(0, kBlock) + std::string(block.begin(), block.end());
    put_u32(bytes, kDirectory + 8, block.size());
  } else {
    bytes = edited(bytes, edits);
  }
  if ((switches & kKeepChecksums) != 0 || bytes.size() < kBlock) return bytes;
  put_u32(bytes, kHeaderChecksum, 0);
  const std::uint32_t sum = checksum(bytes.data(), kDirectory);
  put_u32(bytes, kHeaderChecksum, sum);
  put_u32(bytes, kDirectory + 12, checksum(&bytes[kBlock], bytes.size() - kBlock, sum));
  return bytes;
}

// Version 2 has checksums all over, so the damage goes into a page and a model before they are
// read.
void try_wdl_page(std::string_view edits) {
  const Section section = Section::of(RuleSet(), {0, 2, 0, 1}, 0, 0);
  Symbols symbols(section.size());
  for (std::size_t cell = 0; cell < symbols.size(); ++cell) symbols[cell] = cell / 7 % 3;
  static const PackedSection kSound = packed_wdl(section, symbols, 1);
  Bytes both = kSound.preface;
  both.insert(both.end(), kSound.pages[0].bytes.begin(), kSound.pages[0].bytes.end());
  const std::string text = edited({both.begin(), both.end()}, edits);
  const Bytes bytes(text.begin(), text.end());
  if (bytes.size() < WdlPages::kPrefaceBytes) return;
  WdlPages(RuleSet(), section, bytes.data())
      .unpack(0, std::span(bytes).subspan(WdlPages::kPrefaceBytes), 0, symbols);
  promise(std::ranges::all_of(symbols, [](Symbol symbol) { return wdl_in(symbol) <= Wdl::kWin; }),
          "a page holds only wins, draws and losses");
}

// Spread over the slots of a table.
std::vector<Position> endings_of(const FileId& id) {
  std::vector<Position> positions;
  const Bitboard squares = id.rules.description().squares;
  const Bitboard for_men = squares & ~rank_squares(0) & ~rank_squares(7);
  int number = 0;
  for (const Square white : Squares(id.material.white_kings > 0 ? squares : for_men)) {
    for (const Square black : Squares(id.material.black_kings > 0 ? squares : for_men)) {
      if (white == black || ++number % 101 != 0) continue;
      const Bitboard kings =
          bit(white) * id.material.white_kings | bit(black) * id.material.black_kings;
      positions.push_back(Position::of(bit(white), bit(black), kings, Colour(number % 2)));
    }
  }
  return positions;
}

void promise_play_from(const std::filesystem::path& folder, const FileId& id) {
  const auto tablebases = std::make_shared<const Tablebases>(folder, id.rules);
  Engine engine(1);
  engine.use_no_network(id.rules);
  engine.use_tablebases(tablebases);
  Limits limits;
  limits.depth = 2;
  limits.clock = Clock{std::chrono::hours(1), {}, {}};
  for (const Position& position : endings_of(id)) {
    promise(tablebases->probe_wdl(position) <= Wdl::kWin, "a verdict is a win, a draw or a loss");
    for (const Line& line : engine.search(Game(id.rules, position), limits).lines) {
      promise_legal(id.rules, position, line.moves.front());
      promise(std::abs(line.score) < kInfinite, "a score is on the scale");
    }
  }
  for (const TablebaseFault& fault : tablebases->take_faults())
    promise_printable(fault_text(fault));
}

void try_network(const std::string& bytes) {
  static const std::vector<Position> kPositions = sample_positions(*RuleSet::named("gothic"), 6);
  Network network;
  try {
    network = decode_network(bytes);
  } catch (const std::runtime_error& refusal) {
    return promise_printable(refusal.what());
  }
  promise_printable(network.family);
  Evaluator evaluator;
  evaluator.use(&network);
  for (const Position& position : kPositions) {
    const Score score = evaluator.evaluate(position);
    promise(score == reference_forward_pass(network, position), "every path gives the same score");
    promise(std::abs(score) <= kMaxEval, "a network gives only estimates");
    const Chances chances = chances_of(&network, position, score);
    promise(std::min({chances.win, chances.draw, chances.loss}) >= 0, "no chance is negative");
  }
}

}  // namespace

void fuzz_network(std::string_view input) {
  static const std::array kSound{bytes_of_file(std::string(kFixtures) + "version-1.net"),
                                 bytes_of_file(std::string(kFixtures) + "version-2.net")};
  for (const std::string& sound : kSound) try_network(damaged(sound, input));
}

void fuzz_tablebase(std::string_view input) {
  static const ScratchFolder kFolder;
  const int switches = take_byte(input);
  try_wdl_page(input);
  const TablebaseJob job{kFolder.path(), RuleSet(), 2, 1};
  const std::vector<Material> materials = tablebase_materials(job.pieces);
  const FileId id{job.rules, materials[(switches & 7) % materials.size()],
                  kMetrics[(switches >> 3 & 7) % kMetrics.size()]};
  for (const Material& material : materials) {
    for (const Metric content : kMetrics) {
      const std::string name = FileId{job.rules, material, content}.name();
      if (!exists(kFolder.path() / name)) {
        kFolder.write(name, bytes_of_file(std::string(kFixtures) + "tables/" + name));
      }
    }
  }
  // Removed again below, so that the next input finds sound files.
  const std::string file = kFolder.write(id.name(), damaged_tablebase(id, switches, input));
  promise_play_from(job.folder, id);
  const TablebaseStatistics statistics = tablebase_statistics(job);
  for (const MaterialCounts& counts : statistics.materials) {
    promise_sound(job.rules, counts.summary.dtm.position());
    promise_sound(job.rules, counts.summary.dtz.position());
  }
  const Verification verification = verify_tablebases(job);
  promise(statistics.faults.empty() || !verification.faults.empty(),
          "verify finds what stats does");
  promise(!input.empty() || verification.faults.empty(), "a sound file passes");
  if (verification.faults.empty()) {
    static const Tablebases kSound(std::string(kFixtures) + "tables", job.rules);
    const Tablebases passed(job.folder, job.rules);
    for (const Position& position : endings_of(id)) {
      promise(passed.probe_distances(position) == kSound.probe_distances(position),
              "what verify passes is right");
    }
  }
  std::filesystem::remove(file);
}

void fuzz_book(std::string_view input) {
  constexpr std::size_t kFrame = 52;
  static const std::string kSound = bytes_of_file(std::string(kFixtures) + "version-1.book");
  std::string bytes = kSound;
  if (!input.empty() && (input.front() & kEditSlots) != 0) {
    const Bytes packed(kSound.begin() + kFrame, kSound.end() - 4);
    Bytes planes(unpacked_size(packed));
    unpack_block(packed, planes);
    const std::string text = edited({planes.begin(), planes.end()}, input.substr(1));
    planes = compressed_block(Bytes(text.begin(), text.end()));
    bytes = kSound.substr(0, kFrame) + std::string(planes.begin(), planes.end()) + "CRC.";
    input = {};
  }
  std::optional<Book> book;
  try {
    book = decode_book(damaged(bytes, input));
  } catch (const std::runtime_error& refusal) {
    promise(bytes != kSound || !input.empty(), "a sound book opens");
    return promise_printable(refusal.what());
  }
  std::mt19937_64 random(bytes.size());
  Game game(book->rules());
  while (const std::optional<BookMove> chosen = chosen_book_move(*book, game, false, random)) {
    promise_legal(game.rules(), game.position(), chosen->move);
    promise(std::abs(chosen->score) <= kMaxBookScore, "a score is on the scale");
    game.play(chosen->move);
  }
  promise(decode_book(encode_book(*book)).size() == book->size(), "a book can be stored again");
}

void fuzz_proof(std::string_view input) {
  static const std::string kSound = bytes_of_file(std::string(kFixtures) + "version-1.proof");
  static const Tablebases kTablebases(std::string(kFixtures) + "tables", RuleSet());
  const bool edits_answers = !input.empty() && (input.front() & kEditSlots) != 0;
  Proof proof;
  try {
    proof = decode_proof(edits_answers ? kSound : damaged(kSound, input));
  } catch (const std::runtime_error& refusal) {
    return promise_printable(refusal.what());
  }
  if (edits_answers) {
    std::vector<std::uint32_t>& answers = proof.strategies[input.front() & 1];
    const std::string text = edited({answers.begin(), answers.end()}, input.substr(1));
    answers.assign(text.begin(), text.end());
  }
  promise_sound(proof.rules, proof.position);
  const ProofCheck check = check_proof(proof, &kTablebases);
  promise(!input.empty() || !check.flaw, "a sound proof passes");
  if (check.flaw || proof.rules != RuleSet() || proof.position != decode_proof(kSound).position)
    return;
  promise(std::ranges::max(proof.claims) != Claim::kWins, "no win is proved in a drawn position");
}

void fuzz_samples(std::string_view input) {
  static const ScratchFolder kFolder;
  static const std::string kSound = bytes_of_file(std::string(kFixtures) + "version-1.samples");
  const std::string bytes = damaged(kSound, input);
  std::uint32_t samples = 0;
  try {
    samples = samples_in(kFolder.write("samples", bytes), RuleSet());
  } catch (const std::runtime_error& refusal) {
    return promise_printable(refusal.what());
  }
  promise(bytes != kSound || samples == 3, "a sound file is counted");
  promise(samples == 0 || bytes.compare(0, 12, kSound, 0, 12) == 0,
          "only samples in a known format are counted");
  promise(samples == 0 || samples == 3, "a file is counted only for the samples that it holds");
}

}  // namespace orloj
