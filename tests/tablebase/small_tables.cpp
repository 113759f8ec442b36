#include "tests/tablebase/small_tables.hpp"

#include <map>

namespace orloj {

const TableJob& small_tables(RuleSet rules) {
  static const ScratchFolder folder;
  static std::map<std::size_t, TableJob> built;
  const int pieces = rules.description().squares == kAllSquares ? 3 : 4;
  const auto [job, is_new] =
      built.try_emplace(rules.index(), TableJob{folder.path(), rules, pieces, 2});
  if (is_new) build_tables(job->second);
  return job->second;
}

}  // namespace orloj
