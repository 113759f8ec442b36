// Tables that are quick to build, and seeded positions inside them.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <string>

#include "engine/tablebase/builder.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"

namespace orloj {

// Empty at first, and removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// Four pieces on 32 squares and three on 64, built on first use and shared by all tests.
const TableJob& small_tables(RuleSet rules);

Position random_position(RuleSet rules, const Material& material, std::mt19937_64& random);
// Of any material with up to `pieces`, for either colour.
Position random_ending(RuleSet rules, int pieces, std::mt19937_64& random);

}  // namespace orloj
