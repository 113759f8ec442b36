#include "engine/search/parameters.hpp"

namespace orloj {
namespace {

constexpr NamedParameter kNamedParameters[] = {
    {"AspirationWindow", &Parameters::aspiration_window, 2, 1000},
    {"CutoffDepth", &Parameters::cutoff_depth, 0, kNever},
    {"CutoffMargin", &Parameters::cutoff_margin, 0, 1000},
    {"RazorDepth", &Parameters::razor_depth, 0, kNever},
    {"RazorMargin", &Parameters::razor_margin, 0, 1000},
    {"ProbcutDepth", &Parameters::probcut_depth, 0, kNever},
    {"ProbcutMargin", &Parameters::probcut_margin, 0, 1000},
    {"ProbcutSlope", &Parameters::probcut_slope, 0, 1000},
    {"ProbcutPercent", &Parameters::probcut_percent, 0, 90},
    {"NullMoveDepth", &Parameters::null_move_depth, 0, kNever},
    {"NullMoveReduction", &Parameters::null_move_reduction, 0, 1000},
    {"FutilityDepth", &Parameters::futility_depth, 0, kNever},
    {"FutilityMargin", &Parameters::futility_margin, 0, 1000},
    {"FutilitySlope", &Parameters::futility_slope, 0, 1000},
    {"MoveCountDepth", &Parameters::move_count_depth, 0, kNever},
    {"MoveCountBase", &Parameters::move_count_base, 0, 1000},
    {"MoveCountSlope", &Parameters::move_count_slope, 0, 1000},
    {"ReductionDepth", &Parameters::reduction_depth, 0, kNever},
    {"ReductionBase", &Parameters::reduction_base, -256, 256},
    {"ReductionSlope", &Parameters::reduction_slope, -256, 256},
    {"ReductionPv", &Parameters::reduction_pv, -256, 256},
    {"ReductionCut", &Parameters::reduction_cut, -256, 256},
    {"UnknownNodeDepth", &Parameters::unknown_node_depth, 2, kNever},
    {"SingularDepth", &Parameters::singular_depth, 2, kNever},
    {"SingularMargin", &Parameters::singular_margin, 0, 1000},
    {"AnswersThreats", &Parameters::answers_threats, 0, 1},
    {"HistoryBonus", &Parameters::history_bonus, 0, 1000},
    {"SharingDepth", &Parameters::sharing_depth, 1, kNever},
    {"ExpectedMoves", &Parameters::expected_moves, 2, 1000},
    {"UnstablePercent", &Parameters::unstable_percent, 2, 1000},
    {"StablePercent", &Parameters::stable_percent, 2, 1000},
};

}  // namespace

Parameters parameters_for(const Description& rules) {
  Parameters parameters;
  if (rules.orthogonal_moves) {
    parameters.cutoff_margin = 40;
    parameters.probcut_depth = 4;
    parameters.null_move_depth = 3;
    parameters.move_count_depth = 5;
    parameters.move_count_slope = 8;
    parameters.move_count_base = 6;
    parameters.reduction_base = 80;
    parameters.singular_depth = kNever;
    parameters.answers_threats = 1;
    parameters.expected_moves = 35;
  }
  return parameters;
}

std::span<const NamedParameter> named_parameters() { return kNamedParameters; }

}  // namespace orloj
