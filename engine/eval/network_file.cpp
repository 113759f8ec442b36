#include "engine/eval/network_file.hpp"

#include <bit>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <span>
#include <stdexcept>

#include "engine/platform/checksum.hpp"
#include "engine/platform/embedded_file.hpp"

namespace orloj {

std::span<const EmbeddedFile> embedded_networks();

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kNetworkMagic = "ORLOJNET";
constexpr std::uint32_t kNetworkVersion = 1;
constexpr std::size_t kMaxNetworkBytes = 2 << 20;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

// Takes values off the front of a file's bytes.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : left_(bytes) {}

  template <typename T>
  void take(T* values, std::size_t size) {
    require(size * sizeof(T) <= left_.size(), "it is truncated");
    std::memcpy(values, left_.data(), size * sizeof(T));
    left_.remove_prefix(size * sizeof(T));
  }

  template <typename T>
  T take() {
    T value{};
    take(&value, 1);
    return value;
  }

  std::size_t left() const { return left_.size(); }

 private:
  std::string_view left_;
};

void take_first_layer(Fields& fields, Network& network) {
  const std::size_t row = network.width * sizeof(std::int16_t) / sizeof(WeightBlock);
  network.first_layer.resize(row * kRows);
  fields.take(&network.first_layer[row * kBiasRow], row * (kRows - kBiasRow));
}

void take_stage(Fields& fields, int width, Stage& stage) {
  fields.take(stage.hidden_weights.data(), kHiddenUnits * width / 2);
  fields.take(&stage.hidden_biases, 1);
  fields.take(&stage.output_weights, 1);
  fields.take(&stage.output_bias, 1);
  fields.take(&stage.man, 1);
  fields.take(&stage.king, 1);
}

// It is quoted in messages.
bool is_plain_name(const std::string& name) {
  return std::all_of(name.begin(), name.end(), [](char sign) { return sign > ' ' && sign <= '~'; });
}

template <typename Values>
bool all_within(const Values& values, int limit) {
  return std::all_of(values.begin(), values.end(),
                     [&](int value) { return value >= -limit && value <= limit; });
}

bool is_within_limits(const Network& network) {
  const auto is_sound_stage = [](const Stage& stage) {
    return all_within(stage.hidden_weights, kMaxHiddenWeight) &&
           all_within(stage.hidden_biases, kMaxBias) &&
           all_within(stage.output_weights, kMaxOutputWeight) &&
           all_within(std::array{stage.output_bias}, kMaxBias);
  };
  const auto is_sound_curve = [](WinCurve curve) {
    return curve.midpoint >= 0 && curve.spread > 0;
  };
  return std::all_of(network.stages.begin(), network.stages.end(), is_sound_stage) &&
         std::all_of(network.curve_by_pieces.begin(), network.curve_by_pieces.end(),
                     is_sound_curve) &&
         all_within(network.stage_by_pieces, static_cast<int>(network.stages.size()) - 1);
}

}  // namespace

Network decode_network(std::string_view bytes) {
  require(bytes.starts_with(kNetworkMagic),
          bytes.empty() ? "it is empty" : "it is not an Orloj network");
  Fields fields(bytes.substr(kNetworkMagic.size()));
  const auto version = fields.take<std::uint32_t>();
  require(version == kNetworkVersion, "it has format version " + std::to_string(version) +
                                          ", and this Orloj reads version " +
                                          std::to_string(kNetworkVersion));
  Network network;
  const auto family = fields.take<std::array<char, 32>>();
  network.family.assign(family.begin(), std::find(family.begin(), family.end(), '\0'));
  network.width = fields.take<std::uint16_t>();
  const auto stages = fields.take<std::uint16_t>();
  require(std::count(kNetworkWidths.begin(), kNetworkWidths.end(), network.width) == 1 &&
              stages <= kMaxPieces && is_plain_name(network.family),
          "its header is damaged");

  fields.take(&network.stage_by_pieces, 1);
  fields.take(&network.curve_by_pieces, 1);
  take_first_layer(fields, network);
  network.stages.resize(stages);
  for (Stage& stage : network.stages) take_stage(fields, network.width, stage);

  const std::uint32_t sum = checksum(bytes.data(), bytes.size() - fields.left());
  require(fields.take<std::uint32_t>() == sum, "it is damaged: its checksum is wrong");
  require(fields.left() == 0, "it is damaged: it goes on past its end");
  require(is_within_limits(network), "its weights are out of range");
  return network;
}

Network read_network(const std::filesystem::path& file) try {
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  require(!error, error.message());
  require(std::filesystem::is_regular_file(status), "it is not a file");
  std::ifstream stream(file, std::ios::binary);
  require(stream.is_open(), std::generic_category().message(errno));
  // No network is this long, so the rest of a longer file need not be read.
  std::string bytes(kMaxNetworkBytes, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(stream.gcount());
  return decode_network(bytes);
} catch (const std::runtime_error& error) {
  throw std::runtime_error("cannot use " + file.string() + " as a network: " + error.what());
}

std::shared_ptr<const Network> default_network(std::string_view family) {
  for (const EmbeddedFile& file : embedded_networks()) {
    if (std::filesystem::path(file.name).stem() == family) {
      return std::make_shared<const Network>(decode_network(file.bytes));
    }
  }
  return nullptr;
}

}  // namespace orloj
