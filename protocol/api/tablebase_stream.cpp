#include "protocol/api/tablebase_stream.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "engine/platform/host_turn.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/builder.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/tablebase_text.hpp"

namespace orloj {
namespace {

void build_for_page(const BuildJob& job, const LineSink& send, const std::atomic<bool>& stop) {
  constexpr double kLeastStep = 0.005;
  const std::thread::id caller = std::this_thread::get_id();
  const auto progress = [&, sent = -1.0](const Material&, double share) mutable {
    give_host_a_turn();
    if (stop) throw BadInput(msg::kAbandoned);
    if (std::this_thread::get_id() != caller || share < sent + kLeastStep) return;
    sent = share;
    send(json_line({{"share", share}}));
  };
  try {
    if (!build_tablebases(job, {{}, {}, progress}).can_start())
      throw BadInput(msg::kNoRoomForTables);
  } catch (const BadTablebaseFile& bad) {
    throw BadInput(fault_text(bad.fault()));
  }
  send(json_line({{"pieces", job.pieces}, {"done", true}}));
}

}  // namespace

LineStream tablebase_stream(std::string_view request, const EnginePool& engines) {
  const RuleSet rules = game_in(parse_fields(request, {"tab", "variant"}), {}).rules();
  if (engines.tablebase_folder().empty()) throw BadInput(msg::kTablesAreOff);
  const BuildJob job{{engines.tablebase_folder(), rules,
                      small_tablebase_pieces(rules.description()), core_count()}};
  return [job](const LineSink& send, const std::atomic<bool>& stop) {
    build_for_page(job, send, stop);
  };
}

}  // namespace orloj
