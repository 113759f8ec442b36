#include "protocol/cli/commands/tablebase/tablebase_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/platform/memory.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// An estimate is not worth more digits.
std::string rough_time_text(double seconds) {
  const auto about = [&](double unit, std::string_view name) {
    return "about " + counted(std::llround(seconds / unit), name);
  };
  if (seconds < 1) return "under a second";
  if (seconds < 120) return about(1, "second");
  if (seconds < 2 * 3600) return about(60, "minute");
  return seconds < 48 * 3600 ? about(3600, "hour") : about(24 * 3600, "day");
}

std::string shell_word(std::string text) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("/._-").find(letter) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  replace_all(text, "'", "'\\''");
  return "'" + text + "'";
}

Json job_json(const TablebaseJob& job) {
  return {{"variant", job.rules.name()}, {"pieces", job.pieces}, {"path", job.folder.string()}};
}

Json longest_fen(const LongestWin& longest) {
  return longest.plies == 0 ? Json() : Json(fen_text(longest.position()));
}

std::string quiet_stretch_text(RuleSet rules, const TablebaseStatistics& statistics) {
  LongestWin longest;
  for (const MaterialCounts& counts : statistics.materials) {
    if (counts.summary.dtz.plies > longest.plies) longest = counts.summary.dtz;
  }
  if (longest.plies == 0) return {};
  const int limit = DrawSettings().limits(rules.description()).no_progress;
  return fmt::format(
      "The longest wait for a capture or a man's advance is {}, in {}:\n{} the no-progress limit "
      "of {}.\n",
      counted(longest.plies, "ply", "plies"), fen_text(longest.position()),
      static_cast<int>(longest.plies) <= limit ? "every win fits inside"
                                               : "some wins do not fit inside",
      limit);
}

Json planned_json(const PlannedTablebase& planned, const BuildPlan& plan) {
  Json needs = Json::array();
  for (const PlannedTablebase& other : plan.to_build) {
    if (&other != &planned && planned.material.can_become(other.material)) {
      needs.push_back(other.material.name());
    }
  }
  return {{"material", planned.material.name()},
          {"distances", distances_name(planned.distances)},
          {"needs", needs},
          {"expected_time", std::llround(planned.costs.seconds * 1000)},
          {"expected_memory_bytes", planned.costs.memory},
          {"expected_disk_bytes", planned.costs.disk}};
}

// "0.4 MB", "113 MB", "2.4 GB", in powers of 1024.
std::string size_text(std::uintmax_t bytes) {
  double size = static_cast<double>(bytes) / kMegabyte;
  const char* unit = "MGTP";
  for (; size >= 1000 && unit[1] != '\0'; ++unit) size /= 1024;
  return fmt::format("{:.{}f} {}B", bytes == 0 ? 0 : std::max(size, 0.1), size < 10 ? 1 : 0, *unit);
}

}  // namespace

std::string job_heading(const TablebaseJob& job) {
  return fmt::format("{}, up to {} pieces, in {}", rules_heading(job.rules), job.pieces,
                     terminal_safe(job.folder.string()));
}

std::string build_hint(const TablebaseJob& job) {
  const bool usual = job.folder == default_tablebase_folder();
  const Distances distances = built_distances(job);
  return fmt::format(
      "orloj tablebase build --variant {} --pieces {}{}{}", job.rules.name(), job.pieces,
      distances == Distances::kAll ? "" : " --distances " + distances_name(distances),
      usual ? "" : " --path " + shell_word(job.folder.string()));
}

std::string plan_text(const TablebaseJob& job, const BuildPlan& plan) {
  if (plan.to_build.empty()) return "Nothing to build: every table is there, and sound.";
  return fmt::format("{} to build{}. Expect {} on {}, {} of memory and {} of disk.",
                     counted(plan.to_build.size(), "table"),
                     plan.finished == 0 ? "" : fmt::format(", {} already built", plan.finished),
                     rough_time_text(plan.costs.seconds), counted(job.threads, "thread"),
                     size_text(plan.costs.memory), size_text(plan.costs.disk));
}

Json plan_json(const TablebaseJob& job, const BuildPlan& plan) {
  Json object = job_json(job);
  object["to_build"] = plan.to_build.size();
  object["kept"] = plan.finished;
  object["expected_time"] = std::llround(plan.costs.seconds * 1000);
  object["expected_memory_bytes"] = plan.costs.memory;
  object["expected_disk_bytes"] = plan.costs.disk;
  object["fits"] = plan.fits();
  Json& tables = object["tables"] = Json::array();
  for (const PlannedTablebase& planned : plan.to_build)
    tables.push_back(planned_json(planned, plan));
  return object;
}

std::string refusal_text(const BuildPlan& plan) {
  if (!plan.lacking.empty()) {
    return fmt::format(
        "this table rests on others, and {} must be built first",
        plan.lacking.size() == 1
            ? plan.lacking[0].name()
            : fmt::format("{} and {} more", plan.lacking[0].name(), plan.lacking.size() - 1));
  }
  std::vector<std::string> lacks;
  const auto lack = [&](std::string_view what, std::uintmax_t needed, std::uintmax_t spare) {
    lacks.push_back(
        fmt::format("{} of {} ({} is free)", size_text(needed), what, size_text(spare)));
  };
  if (!plan.fits_memory()) lack("memory", plan.costs.memory, plan.free_memory);
  if (!plan.fits_disk()) lack("disk", plan.costs.disk, plan.free_disk);
  return fmt::format("these tables cannot fit: they need {}; ask for fewer pieces",
                     joined(lacks, " and "));
}

std::string verification_text(const Verification& result, bool is_sample) {
  std::string text = fmt::format("Sound: {}, {}.", counted(result.sound, "table"),
                                 counted(result.positions, "position"));
  if (result.faults.empty()) {
    return fmt::format("{} Every checksum and every value {}is right.", text,
                       is_sample ? "in the sample " : "");
  }
  text += fmt::format(" Missing or faulty: {}.", counted(result.faults.size(), "file"));
  if (result.unproven == 0) return text;
  return text + fmt::format(" Unproven for want of those: {}.", counted(result.unproven, "table"));
}

Json verification_json(const TablebaseJob& job, const Verification& result) {
  Json object = job_json(job);
  object["ok"] = result.faults.empty();
  object["sound"] = result.sound;
  object["unproven"] = result.unproven;
  object["positions"] = result.positions;
  Json& faults = object["faults"] = Json::array();
  for (const TablebaseFault& fault : result.faults) {
    faults.push_back({{"file", fault.file.string()}, {"error", fault_text(fault)}});
  }
  return object;
}

std::string statistics_text(RuleSet rules, const TablebaseStatistics& statistics) {
  std::size_t width = 13;
  bool any_cursed = false;
  for (const MaterialCounts& counts : statistics.materials) {
    width = std::max(width, material_text(counts.material).size());
    any_cursed |= counts.spoiled.cursed_wins != 0;
  }
  const auto row = [&](std::string_view material, std::string_view wins, std::string_view cursed,
                       std::string_view draws, std::string_view losses, std::string_view longest) {
    return fmt::format("{:{}} {:>13}{} {:>13} {:>13}  {}\n", material, width, wins,
                       any_cursed ? fmt::format(" {:>14}", cursed) : "", draws, losses, longest);
  };
  std::string text = "\n" + row("White to move", "wins", "of them cursed", "draws", "losses",
                                "longest win, in plies");
  for (const MaterialCounts& counts : statistics.materials) {
    const Summary& summary = counts.summary;
    const LongestWin& longest = summary.dtm;
    text += row(material_text(counts.material), grouped_digits(summary.wins),
                counts.limit == 0 ? "-" : grouped_digits(counts.spoiled.cursed_wins),
                grouped_digits(summary.draws), grouped_digits(summary.losses),
                longest.plies == 0
                    ? "  -"
                    : fmt::format("{:3} {}", longest.plies, fen_text(longest.position())));
  }
  return text + "\n" + quiet_stretch_text(rules, statistics) + disk_text(statistics);
}

std::string disk_text(const TablebaseStatistics& statistics) {
  return fmt::format("On disk: {} of wins, draws and losses, and {} of distances.",
                     size_text(statistics.wdl_bytes), size_text(statistics.distance_bytes));
}

Json counts_json(RuleSet rules, const MaterialCounts& counts) {
  const auto& [material, summary, spoiled, limit, has_dtm] = counts;
  const auto if_known = [](bool is_known, std::uint64_t number) {
    return is_known ? Json(number) : Json();
  };
  return {{"variant", rules.name()},
          {"white_men", material.white_men},
          {"white_kings", material.white_kings},
          {"black_men", material.black_men},
          {"black_kings", material.black_kings},
          {"wins", summary.wins},
          {"draws", summary.draws},
          {"losses", summary.losses},
          {"longest_win_plies", if_known(has_dtm, summary.dtm.plies)},
          {"longest_win_fen", longest_fen(summary.dtm)},
          {"longest_quiet_plies", summary.dtz.plies},
          {"longest_quiet_fen", longest_fen(summary.dtz)},
          {"cursed_wins", if_known(limit != 0, spoiled.cursed_wins)},
          {"blessed_losses", if_known(limit != 0, spoiled.blessed_losses)}};
}

}  // namespace orloj
