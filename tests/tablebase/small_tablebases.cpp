#include "tests/tablebase/small_tablebases.hpp"

#include <map>

namespace orloj {

const TablebaseJob& small_tablebases(RuleSet rules) {
  static const ScratchFolder folder;
  static std::map<std::size_t, TablebaseJob> built;
  const int pieces = rules.description().squares == kAllSquares ? 3 : 4;
  const auto [job, is_new] =
      built.try_emplace(rules.index(), TablebaseJob{folder.path(), rules, pieces, 2});
  if (is_new) build_tablebases({job->second});
  return job->second;
}

}  // namespace orloj
