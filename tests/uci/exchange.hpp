// Pipes a whole script into the engine.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace orloj {

inline constexpr const char* kErrorPrefix = "info string error: ";
inline constexpr const char* kStartResponse =
    "response W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";

// Also checks that the engine ends cleanly, with nothing on standard error.
inline Lines answers_to(const std::string& script) {
  const Finished finished = run_orloj({}, script + '\n');
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.errors, "");
  return finished.output;
}

// The first word of each line that is not a search's progress: "error" for an error line.
inline std::string outline_of(const Lines& lines) {
  std::string outline;
  for (const std::string& line : lines) {
    if (line.starts_with("info depth")) continue;
    outline += outline.empty() ? "" : " ";
    outline += line.starts_with(kErrorPrefix) ? "error" : line.substr(0, line.find(' '));
  }
  return outline;
}

inline std::string last_info(const Lines& lines) {
  const Lines found = starting_with(lines, "info depth");
  return found.empty() ? "" : found.back();
}

}  // namespace orloj
