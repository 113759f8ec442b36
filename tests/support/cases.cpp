#include "tests/support/cases.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace orloj {

std::vector<std::map<std::string, std::string>> read_cases(const std::string& file) {
  std::ifstream lines(ORLOJ_CASES_FOLDER "/" + file);
  std::string heading;
  std::getline(lines, heading);
  std::vector<std::map<std::string, std::string>> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream names(heading);
    std::istringstream cells(line);
    auto& row = rows.emplace_back();
    for (std::string name; std::getline(names, name, '\t');) std::getline(cells, row[name], '\t');
  }
  if (rows.empty()) throw std::runtime_error("there are no cases in " + file);
  return rows;
}

bool slow_tests_wanted() { return std::getenv("ORLOJ_SLOW_TESTS") != nullptr; }

}  // namespace orloj
