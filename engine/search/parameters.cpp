#include "engine/search/parameters.hpp"

namespace orloj {
namespace {

constexpr NamedParameter kNamedParameters[] = {
    {"AspirationWindow", &Parameters::aspiration_window, 2, 1000},
    {"RfpDepth", &Parameters::rfp_depth, 0, kNever, "CutoffDepth"},
    {"RfpMargin", &Parameters::rfp_margin, 0, 1000, "CutoffMargin"},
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
    {"LmpDepth", &Parameters::lmp_depth, 0, kNever, "MoveCountDepth"},
    {"LmpBase", &Parameters::lmp_base, 0, 1000, "MoveCountBase"},
    {"LmpSlope", &Parameters::lmp_slope, 0, 1000, "MoveCountSlope"},
    {"LmrDepth", &Parameters::lmr_depth, 0, kNever, "ReductionDepth"},
    {"LmrBase", &Parameters::lmr_base, -256, 256, "ReductionBase"},
    {"LmrSlope", &Parameters::lmr_slope, -256, 256, "ReductionSlope"},
    {"LmrPv", &Parameters::lmr_pv, -256, 256, "ReductionPv"},
    {"LmrCut", &Parameters::lmr_cut, -256, 256, "ReductionCut"},
    {"IirDepth", &Parameters::iir_depth, 2, kNever, "UnknownNodeDepth"},
    {"SingularDepth", &Parameters::singular_depth, 2, kNever},
    {"SingularMargin", &Parameters::singular_margin, 0, 1000},
    {"ThreatExtension", &Parameters::threat_extension, 0, 1, "AnswersThreats"},
    {"HistoryBonus", &Parameters::history_bonus, 0, 1000},
    {"AbdadaDepth", &Parameters::abdada_depth, 1, kNever, "SharingDepth"},
    {"ExpectedMoves", &Parameters::expected_moves, 2, 1000},
    {"UnstablePercent", &Parameters::unstable_percent, 2, 1000},
    {"StablePercent", &Parameters::stable_percent, 2, 1000},
};

}  // namespace

Parameters parameters_for(const Description& rules) {
  Parameters parameters;
  if (rules.orthogonal_moves) {
    parameters.rfp_margin = 40;
    parameters.probcut_depth = 4;
    parameters.null_move_depth = 3;
    parameters.lmp_depth = 5;
    parameters.lmp_slope = 8;
    parameters.lmp_base = 6;
    parameters.lmr_base = 80;
    parameters.singular_depth = kNever;
    parameters.threat_extension = 1;
    parameters.expected_moves = 35;
  }
  return parameters;
}

std::span<const NamedParameter> named_parameters() { return kNamedParameters; }

}  // namespace orloj
