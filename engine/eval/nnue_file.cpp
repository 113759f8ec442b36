#include "engine/eval/nnue_file.hpp"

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
constexpr std::uint32_t kNetworkVersion = 2;
constexpr std::size_t kMaxNetworkBytes = 2 << 20;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

// Takes values off the front of a file's bytes.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : left_(bytes) {}

  template <typename T>
  void read(T* values, std::size_t size) {
    require(size * sizeof(T) <= left_.size(), "it is truncated");
    std::memcpy(values, left_.data(), size * sizeof(T));
    left_.remove_prefix(size * sizeof(T));
  }

  template <typename T>
  T read() {
    T value{};
    read(&value, 1);
    return value;
  }

  std::size_t left() const { return left_.size(); }

 private:
  std::string_view left_;
};

void read_feature_transformer(ByteReader& reader, Network& network) {
  const std::size_t row = network.width * sizeof(std::int16_t) / sizeof(WeightBlock);
  network.feature_weights.resize(row * kRows);
  reader.read(&network.feature_weights[row * kBiasRow], row * (kRows - kBiasRow));
}

template <int kMostInputs, int kUnits, int kRun>
void read_layer(ByteReader& reader, int inputs, HiddenLayer<kMostInputs, kUnits, kRun>& layer) {
  std::array<std::int16_t, kMostInputs> weights{};
  for (int unit = 0; unit < kUnits; ++unit) {
    reader.read(weights.data(), inputs);
    for (int at = 0; at < inputs; ++at) layer.weights[layer.index(at, unit)] = weights[at];
  }
  reader.read(&layer.biases, 1);
  reader.read(&layer.output_weights, 1);
}

void read_bucket(ByteReader& reader, const Network& network, OutputBucket& bucket) {
  read_layer(reader, network.width / 2, bucket.l1);
  if (network.has_l2) read_layer(reader, kL1Units, bucket.l2);
  reader.read(&bucket.output_bias, 1);
  reader.read(&bucket.man, 1);
  reader.read(&bucket.king, 1);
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

template <typename Layer>
bool is_sound_layer(const Layer& layer, int most_output_weight) {
  return all_within(layer.weights, kMaxHiddenWeight) && all_within(layer.biases, kMaxBias) &&
         all_within(layer.output_weights, most_output_weight);
}

bool is_within_limits(const Network& network) {
  const auto is_sound_bucket = [](const OutputBucket& bucket) {
    return is_sound_layer(bucket.l1, kMaxL1OutputWeight) &&
           is_sound_layer(bucket.l2, kMaxL2OutputWeight) &&
           all_within(std::array{bucket.output_bias}, kMaxBias);
  };
  const auto is_sound_curve = [](WinCurve curve) {
    return curve.midpoint >= 0 && curve.spread > 0;
  };
  return std::all_of(network.buckets.begin(), network.buckets.end(), is_sound_bucket) &&
         std::all_of(network.curve_by_pieces.begin(), network.curve_by_pieces.end(),
                     is_sound_curve) &&
         all_within(network.bucket_by_pieces, static_cast<int>(network.buckets.size()) - 1);
}

}  // namespace

Network decode_network(std::string_view bytes) {
  require(bytes.starts_with(kNetworkMagic),
          bytes.empty() ? "it is empty" : "it is not an Orloj network");
  ByteReader reader(bytes.substr(kNetworkMagic.size()));
  const auto version = reader.read<std::uint32_t>();
  require(version >= 1 && version <= kNetworkVersion,
          "it has format version " + std::to_string(version) +
              ", and this Orloj reads versions 1 to " + std::to_string(kNetworkVersion));
  Network network;
  network.has_l2 = version >= 2;
  const auto family = reader.read<std::array<char, 32>>();
  network.family.assign(family.begin(), std::find(family.begin(), family.end(), '\0'));
  network.width = reader.read<std::uint16_t>();
  const auto buckets = reader.read<std::uint16_t>();
  require(std::count(kNetworkWidths.begin(), kNetworkWidths.end(), network.width) == 1 &&
              buckets <= kMaxPieces && is_plain_name(network.family),
          "its header is damaged");

  reader.read(&network.bucket_by_pieces, 1);
  reader.read(&network.curve_by_pieces, 1);
  read_feature_transformer(reader, network);
  network.buckets.resize(buckets);
  for (OutputBucket& bucket : network.buckets) read_bucket(reader, network, bucket);

  const std::uint32_t sum = checksum(bytes.data(), bytes.size() - reader.left());
  require(reader.read<std::uint32_t>() == sum, "it is damaged: its checksum is wrong");
  require(reader.left() == 0, "it is damaged: it goes on past its end");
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
