#include "engine/training/samples.hpp"

#include <zlib.h>

#include <array>
#include <cstring>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/checksum.hpp"

namespace orloj {
namespace {

constexpr std::uint32_t kSamplesVersion = 2;
constexpr std::size_t kSampleBytes = offsetof(Sample, plies_to_next) + 1;
constexpr std::size_t kSampleBytesInVersion1 = offsetof(Sample, plies_to_next);

struct SampleHeader {
  std::array<char, 8> magic{'O', 'R', 'L', 'O', 'J', 'S', 'M', 'P'};
  std::uint32_t version = kSamplesVersion;
  std::array<char, 32> rules{};
  std::uint32_t samples = 0;
  std::uint32_t games = 0;
  std::uint32_t draws = 0;
};

SampleHeader header_for(RuleSet rules) {
  SampleHeader header;
  rules.name().copy(header.rules.data(), header.rules.size());
  return header;
}

// The first byte of every sample, then the second, and so on: neighbours in a game differ in few.
std::string compressed_columns(const std::vector<Sample>& samples) {
  std::vector<Bytef> columns(samples.size() * kSampleBytes);
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const auto* bytes = reinterpret_cast<const Bytef*>(&samples[index]);
    for (std::size_t column = 0; column < kSampleBytes; ++column) {
      columns[column * samples.size() + index] = bytes[column];
    }
  }
  uLongf size = compressBound(columns.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, columns.data(), columns.size(),
                Z_BEST_SPEED) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

// Unpacks bit by bit, so that a header that lies cannot ask for memory.
bool unpacks_to(std::string_view packed, std::size_t size) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
  stream.avail_in = static_cast<uInt>(packed.size());
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  std::array<Bytef, 1 << 14> unpacked;
  std::size_t total = 0;
  int status = Z_OK;
  while (status == Z_OK && total <= size) {
    stream.next_out = unpacked.data();
    stream.avail_out = unpacked.size();
    status = inflate(&stream, Z_NO_FLUSH);
    total += unpacked.size() - stream.avail_out;
  }
  inflateEnd(&stream);
  return status == Z_STREAM_END && total == size;
}

}  // namespace

Result result_for(Colour side, int sign) {
  if (sign == 0) return Result::kDraw;
  return (sign > 0) == (side == Colour::kWhite) ? Result::kWhiteWins : Result::kBlackWins;
}

Sample sample_of(const Position& position, Score score, Result result) {
  const Position seen =
      position.turn == Colour::kWhite ? position : position.with_colours_swapped();
  const int sign = result == Result::kDraw ? 0 : result == result_for(position.turn, 1) ? 1 : -1;
  return {seen.own,
          seen.enemy,
          seen.kings,
          static_cast<std::int16_t>(score),
          static_cast<std::int8_t>(sign),
          static_cast<std::uint8_t>(position.quiet_plies),
          0};
}

void SampleBatch::add_game(const std::vector<ScoredPosition>& scored, Result result) {
  for (std::size_t index = 0; index < scored.size(); ++index) {
    Sample& sample =
        samples.emplace_back(sample_of(scored[index].position, scored[index].score, result));
    if (index + 1 < scored.size()) {
      sample.plies_to_next = static_cast<std::uint8_t>(scored[index + 1].ply - scored[index].ply);
    }
  }
  ++games;
  draws += static_cast<std::uint32_t>(result == Result::kDraw);
}

void write_samples(const std::filesystem::path& file, RuleSet rules, const SampleBatch& batch) {
  SampleHeader header = header_for(rules);
  header.samples = static_cast<std::uint32_t>(batch.samples.size());
  header.games = batch.games;
  header.draws = batch.draws;
  const std::string body = compressed_columns(batch.samples);
  const std::uint32_t sum = checksum(body.data(), body.size(), checksum(&header, sizeof header));

  AtomicFile out(file);
  out.write(&header, sizeof header);
  out.write(body);
  out.write(&sum, sizeof sum);
  out.commit();
}

std::uint32_t samples_in(const std::filesystem::path& file, RuleSet rules) {
  std::ifstream stream(file, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(stream), {});
  SampleHeader header;
  std::uint32_t sum = 0;
  if (bytes.size() < sizeof header + sizeof sum) return 0;
  std::memcpy(&header, bytes.data(), sizeof header);
  std::memcpy(&sum, bytes.data() + bytes.size() - sizeof sum, sizeof sum);
  if (sum != checksum(bytes.data(), bytes.size() - sizeof sum)) return 0;
  const SampleHeader wanted = header_for(rules);
  if (header.magic != wanted.magic) return 0;
  if (header.version < 1 || header.version > kSamplesVersion) {
    throw std::runtime_error(
        file.string() + " has format version " + std::to_string(header.version) +
        ", and this Orloj reads up to version " + std::to_string(wanted.version));
  }
  if (header.rules != wanted.rules) {
    throw std::runtime_error(file.string() + " holds samples of another rule set than " +
                             std::string(rules.name()));
  }
  const std::string_view body(&bytes[sizeof header], bytes.size() - sizeof header - sizeof sum);
  const std::size_t sample_bytes = header.version == 1 ? kSampleBytesInVersion1 : kSampleBytes;
  return unpacks_to(body, header.samples * sample_bytes) ? header.samples : 0;
}

}  // namespace orloj
