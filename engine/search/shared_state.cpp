#include "engine/search/shared_state.hpp"

#include <algorithm>

#include "engine/platform/host_turn.hpp"
#include "engine/search/handicap.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

Key salt_of(const SearchRequest& request, const StyleBias& bias) {
  const Settings& settings = request.settings;
  const DrawLimits limits = request.game.draw_limits_ahead();
  Key salt = 0;
  for (const Key part : {Key{request.game.rules().index()},
                         static_cast<Key>(limits.no_progress + (limits.few_pieces << 16)),
                         static_cast<Key>(request.white_contempt()), bias.signature(),
                         settings.level < kFullStrength ? request.seed + settings.level : 0}) {
    salt = mixed(salt ^ part ^ 0x2545F4914F6CDD1D, 0x94D049BB133111EB);
  }
  return salt;
}

}  // namespace

SharedState::SharedState(const SearchRequest& request, TranspositionTable& tt,
                         SearchControl& control)
    : request_(request),
      tt_(tt),
      control_(control),
      start_(request.limits.start.value_or(std::chrono::steady_clock::now())),
      time_(request.limits, request.settings.move_overhead, request.parameters),
      bias_(request_),
      salt_(salt_of(request, bias_)),
      tablebase_pieces_(most_pieces_in(request.tablebases)),
      max_depth_(handicap_of(request.settings.level).depth),
      max_nodes_(handicap_of(request.settings.level).nodes) {
  const Limits& limits = request.limits;
  if (limits.infinite) return;
  max_depth_ = std::clamp(limits.depth.value_or(kMaxDepth), 1, max_depth_);
  max_nodes_ = std::clamp<std::int64_t>(limits.nodes.value_or(max_nodes_), 0, max_nodes_);
  if (limits.mate && *limits.mate <= 0) max_depth_ = 1;
}

void SharedState::add_counts(std::uint64_t nodes, std::uint64_t tablebase_hits) {
  nodes_.fetch_add(nodes, std::memory_order_relaxed);
  if (tablebase_hits > 0) tablebase_hits_.fetch_add(tablebase_hits, std::memory_order_relaxed);
}

bool SharedState::is_out_of_time() const {
  give_host_a_turn();
  if (control_.is_stopped()) return true;
  if (control_.is_pondering()) return false;
  const auto most = time_.hard_limit();
  return ends_on_ponderhit_.load(std::memory_order_relaxed) || (most && elapsed() >= *most);
}

bool SharedState::must_stop() const {
  return ended_.load(std::memory_order_relaxed) || nodes_left() <= 0 || is_out_of_time();
}

bool SharedState::reached_soft_limit(Stability stability, bool is_forced) {
  const Limits& limits = request_.limits;
  if (must_stop()) return true;
  if (limits.infinite) return false;
  const auto soft_limit = time_.soft_limit(stability);
  const bool is_enough = (is_forced && limits.clock) || (soft_limit && elapsed() >= *soft_limit) ||
                         (limits.enough_nodes && nodes() >= *limits.enough_nodes);
  if (!control_.is_pondering()) return is_enough;
  ends_on_ponderhit_.store(is_enough, std::memory_order_relaxed);
  return false;
}

}  // namespace orloj
