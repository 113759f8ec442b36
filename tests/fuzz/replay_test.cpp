// Runs each target on its seeds, and on every input that has ever broken it.
#include <gtest/gtest.h>

#include <filesystem>

#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

TEST(Fuzz, EveryKeptInputKeepsThePromises) {
  int inputs = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(ORLOJ_TESTS_FOLDER "/fuzz/inputs")) {
    if (entry.is_directory()) continue;
    const std::string target = entry.path().parent_path().filename();
    EXPECT_NO_THROW(fuzz(target, bytes_of_file(entry.path()))) << entry.path();
    ++inputs;
  }
  EXPECT_GT(inputs, 0);
}

}  // namespace
}  // namespace orloj
