// Sound and unsound network files.
#include "engine/eval/nnue_file.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <fstream>
#include <iterator>

#include "engine/engine.hpp"
#include "engine/platform/checksum.hpp"

namespace orloj {
namespace {

const std::filesystem::path kNetworks = ORLOJ_TESTS_FOLDER "/../engine/eval/networks";

std::string sound_bytes() {
  std::ifstream stream(ORLOJ_TESTS_FOLDER "/released/fixtures/version-2.net", std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::string resealed(std::string bytes) {
  const std::uint32_t sum = checksum(bytes.data(), bytes.size() - sizeof sum);
  std::memcpy(&bytes[bytes.size() - sizeof sum], &sum, sizeof sum);
  return bytes;
}

std::string with_byte(std::string bytes, std::size_t place, char value) {
  bytes.at(place) = value;
  return bytes;
}

template <typename Act>
std::string cause_of(Act act) {
  try {
    act();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(NetworkFile, EachFaultIsNamed) {
  const std::string sound = sound_bytes();
  const std::size_t last_output_weight = sound.size() - 13;
  const std::pair<std::string, std::string> cases[] = {
      {sound, "accepted"},
      {"", "empty"},
      {"%PDF-1.7", "not an Orloj network"},
      {sound.substr(0, 10), "truncated"},
      {sound.substr(0, sound.size() / 2), "truncated"},
      {sound.substr(0, sound.size() - 1), "truncated"},
      {sound + "\n", "past its end"},
      {with_byte(sound, 8, 9), "version 9"},
      {with_byte(sound, 44, 1), "header"},
      {with_byte(sound, 5000, static_cast<char>(~sound[5000])), "checksum"},
      {resealed(with_byte(sound, 48, 100)), "out of range"},
      {resealed(with_byte(sound, last_output_weight, 0x7F)), "out of range"}};
  for (const auto& each : cases) {
    const std::string cause = cause_of([&] { decode_network(each.first); });
    EXPECT_NE(cause.find(each.second), std::string::npos) << cause << " for " << each.second;
  }
}

TEST(NetworkFile, ARefusedOneLeavesTheCurrentNetwork) {
  const RuleSet czech;
  Position position = czech.start();
  position.enemy &= position.enemy - 1;
  Engine engine(1);
  const Score built_in = engine.evaluate(czech, position);
  const std::pair<std::filesystem::path, std::string> cases[] = {
      {kNetworks / "gothic.net", "a network for gothic"},
      {kNetworks / "missing.net", "No such file"},
      {kNetworks, "not a file"}};
  for (const auto& each : cases) {
    const std::string cause = cause_of([&] { engine.load_network(czech, each.first); });
    EXPECT_NE(cause.find(each.second), std::string::npos) << cause;
    EXPECT_EQ(engine.evaluate(czech, position), built_in);
  }
  engine.use_no_network(czech);
  ASSERT_NE(engine.evaluate(czech, position), built_in);
  engine.load_network(czech, kNetworks / "czech.net");
  EXPECT_EQ(engine.evaluate(czech, position), built_in);
}

}  // namespace
}  // namespace orloj
