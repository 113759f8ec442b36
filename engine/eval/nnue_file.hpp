// Reads networks from files, and from the executable itself. docs/formats.md gives the format.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/eval/nnue.hpp"

namespace orloj {

// Each throws std::runtime_error with the cause if it is not given a sound network.
Network decode_network(std::string_view bytes);
Network read_network(const std::filesystem::path& file);

// The family of rule sets that the network in a file plays.
inline std::string network_family(const std::filesystem::path& file) {
  return read_network(file).family;
}

// What stands for the family in a network that guides its pressing, and does not evaluate.
inline std::string press_family(std::string_view family) { return std::string(family) + "-press"; }

// Null for a family that has none.
std::shared_ptr<const Network> default_network(std::string_view family);

}  // namespace orloj
