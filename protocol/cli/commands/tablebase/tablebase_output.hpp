// Shows what the tablebase commands find: in words for people, and as JSON.
#pragma once

#include <string>

#include "engine/tablebase/building/builder.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "protocol/cli/output.hpp"

namespace orloj {

// The rule set, the pieces and the folder.
std::string job_heading(const TablebaseJob& job);
// The command that would build a job's tablebases.
std::string build_hint(const TablebaseJob& job);

std::string plan_text(const TablebaseJob& job, const BuildPlan& plan);
Json plan_json(const TablebaseJob& job, const BuildPlan& plan);
// Why a plan cannot start.
std::string refusal_text(const BuildPlan& plan);

std::string verification_text(const Verification& result, bool is_sample);
Json verification_json(const TablebaseJob& job, const Verification& result);

std::string statistics_text(RuleSet rules, const TablebaseStatistics& statistics);
std::string disk_text(const TablebaseStatistics& statistics);
Json counts_json(RuleSet rules, const MaterialCounts& counts);

}  // namespace orloj
