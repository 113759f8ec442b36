#include "engine/search/job.hpp"

#include <algorithm>

#include "engine/search/handicap.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

Key salt_of(const Task& task) {
  const Settings& settings = task.settings;
  Key salt = 0;
  for (const Key part : {Key{task.game.rules().index()}, static_cast<Key>(task.draw_plies()),
                         static_cast<Key>(task.white_contempt()),
                         settings.level < kFullStrength ? task.seed + settings.level : 0}) {
    salt = mixed(salt ^ part ^ 0x2545F4914F6CDD1D, 0x94D049BB133111EB);
  }
  return salt;
}

std::vector<Key> keys_that_stood_twice(const Game& game) {
  std::vector<Key> keys;
  for (std::size_t index = game.first_repeatable(); index < game.moves().size(); ++index) {
    keys.push_back(key_of(game.positions()[index]));
  }
  std::sort(keys.begin(), keys.end());
  std::vector<Key> twice;
  for (std::size_t index = 1; index < keys.size(); ++index) {
    if (keys[index] == keys[index - 1]) twice.push_back(keys[index]);
  }
  return twice;
}

}  // namespace

Job::Job(const Task& task, TranspositionTable& table, SearchControl& control)
    : task_(task),
      table_(table),
      control_(control),
      start_(task.limits.start.value_or(std::chrono::steady_clock::now())),
      budget_(task.limits, task.settings.move_overhead, task.parameters),
      salt_(salt_of(task)),
      stood_twice_(keys_that_stood_twice(task.game)),
      table_pieces_(task.tables != nullptr ? task.tables->max_pieces() : 0),
      most_depth_(handicap_of(task.settings.level).depth),
      most_nodes_(handicap_of(task.settings.level).nodes) {
  const Limits& limits = task.limits;
  if (limits.infinite) return;
  most_depth_ = std::clamp(limits.depth.value_or(kMaxDepth), 1, most_depth_);
  most_nodes_ = std::clamp<std::int64_t>(limits.nodes.value_or(most_nodes_), 0, most_nodes_);
  if (limits.mate) {
    // Reductions can hide a win until well past its length, so it is looked for that much deeper.
    const Depth plies = 2 * std::min(*limits.mate, kMaxDepth);
    most_depth_ = plies > 0 ? std::min(most_depth_, 2 * plies + 10) : 1;
  }
}

void Job::add_counts(std::uint64_t nodes, std::uint64_t table_hits) {
  nodes_.fetch_add(nodes, std::memory_order_relaxed);
  if (table_hits > 0) table_hits_.fetch_add(table_hits, std::memory_order_relaxed);
}

bool Job::is_out_of_time() const {
  if (control_.is_stopped()) return true;
  if (control_.is_pondering()) return false;
  const auto most = budget_.most();
  return ends_on_ponderhit_.load(std::memory_order_relaxed) || (most && elapsed() >= *most);
}

bool Job::must_end() const {
  return ended_.load(std::memory_order_relaxed) || nodes_left() <= 0 || is_out_of_time();
}

bool Job::has_had_enough(int stable_depths, bool is_forced) {
  const Limits& limits = task_.limits;
  if (must_end()) return true;
  if (limits.infinite) return false;
  const auto enough_time = budget_.enough(stable_depths);
  const bool is_enough = (is_forced && limits.clock) ||
                         (enough_time && elapsed() >= *enough_time) ||
                         (limits.enough_nodes && nodes() >= *limits.enough_nodes);
  if (!control_.is_pondering()) return is_enough;
  ends_on_ponderhit_.store(is_enough, std::memory_order_relaxed);
  return false;
}

}  // namespace orloj
