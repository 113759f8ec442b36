// The tables of known answers in tests/cases.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace orloj {

// The rows of a file of tab-separated values, each by the names in its first line.
std::vector<std::map<std::string, std::string>> read_cases(const std::string& file);

// Whether ORLOJ_SLOW_TESTS is set, as by `scripts/test --slow`.
bool slow_tests_wanted();

// A Gothic position with 1,763 moves, reached by 31,741 routes.
inline constexpr const char* kHugeMoveListFen =
    "W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6";

}  // namespace orloj
