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
    {"NullMovePieces", &Parameters::null_move_pieces, 0, 16},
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
    {"LmrWaiting", &Parameters::lmr_waiting, -256, 256},
    {"LmrEval", &Parameters::lmr_eval, -256, 256},
    {"LmrHistory", &Parameters::lmr_history, -256, 256},
    {"LmrSacrifice", &Parameters::lmr_sacrifice, -256, 256},
    {"LmrCrowning", &Parameters::lmr_crowning, -256, 256},
    {"IirDepth", &Parameters::iir_depth, 2, kNever, "UnknownNodeDepth"},
    {"SingularDepth", &Parameters::singular_depth, 2, kNever},
    {"SingularMargin", &Parameters::singular_margin, 0, 1000},
    {"SacrificeDepth", &Parameters::sacrifice_depth, 0, kNever},
    {"ThreatExtension", &Parameters::threat_extension, 0, 1, "AnswersThreats"},
    {"SacrificeMargin", &Parameters::sacrifice_margin, 0, 1000},
    {"HorizonProbePieces", &Parameters::horizon_probe_pieces, 0, 8},
    {"ProbeDepth", &Parameters::probe_depth, 0, 20},
    {"CorrectionMen", &Parameters::correction_men, 0, 200},
    {"CorrectionMaterial", &Parameters::correction_material, 0, 200},
    {"HistoryBonus", &Parameters::history_bonus, 0, 1000},
    {"AbdadaDepth", &Parameters::abdada_depth, 1, kNever, "SharingDepth"},
    {"ExpectedMoves", &Parameters::expected_moves, 2, 1000},
    {"UnstablePercent", &Parameters::unstable_percent, 2, 1000},
    {"StablePercent", &Parameters::stable_percent, 2, 1000},
    {"FallingPercent", &Parameters::falling_percent, 100, 400},
    {"LevelMargin", &Parameters::level_margin, 0, 100},
    {"FadePercent", &Parameters::fade_percent, 0, 100},
    {"PressAdvance", &Parameters::press_advance, 0, 1000},
    {"PressKeep", &Parameters::press_keep, 0, 1000},
    {"PressWait", &Parameters::press_wait, 0, 1000},
    {"PressProspects", &Parameters::press_prospects, 0, 200},
    {"PressRisk", &Parameters::press_risk, 0, 1000},
    {"PressCaution", &Parameters::press_caution, 0, 200},
    {"PressLimit", &Parameters::press_limit, 0, 1000},
    {"PressContempt", &Parameters::press_contempt, 0, 1000},
    {"PressHaste", &Parameters::press_haste, 0, 1000},
    {"PressHasteSlope", &Parameters::press_haste_slope, 0, 1000},
    {"ConvertLead", &Parameters::convert_lead, 0, 1000},
    {"ConvertHaste", &Parameters::convert_haste, 0, 100},
    {"ConvertHasteSlope", &Parameters::convert_haste_slope, 0, 1000},
    {"ConvertProspects", &Parameters::convert_prospects, 0, 200},
    {"EndingPiece", &Parameters::ending_piece, 0, 100},
};

}  // namespace

Parameters parameters_for(const Description& rules) {
  Parameters parameters;
  if (rules.orthogonal_moves) {
    parameters.aspiration_window = 13;
    parameters.rfp_margin = 42;
    parameters.razor_margin = 97;
    parameters.probcut_depth = 5;
    parameters.probcut_margin = 21;
    parameters.probcut_percent = 39;
    parameters.null_move_depth = 3;
    parameters.futility_depth = 3;
    parameters.futility_margin = 26;
    parameters.futility_slope = 30;
    parameters.lmp_depth = 5;
    parameters.lmp_slope = 9;
    parameters.lmp_base = 6;
    parameters.lmr_base = 98;
    parameters.lmr_slope = 34;
    parameters.lmr_pv = 61;
    parameters.lmr_cut = 33;
    parameters.lmr_waiting = 54;
    parameters.lmr_eval = 19;
    parameters.lmr_history = 14;
    parameters.lmr_sacrifice = 28;
    parameters.lmr_crowning = 4;
    parameters.correction_men = 11;
    parameters.correction_material = 15;
    parameters.history_bonus = 204;
    parameters.singular_depth = kNever;
    parameters.sacrifice_depth = 0;
    parameters.threat_extension = 1;
    parameters.sacrifice_margin = 0;
    parameters.expected_moves = 35;
    parameters.level_margin = 3;
    parameters.press_advance = 12;
    parameters.press_keep = 56;
    parameters.press_risk = 40;
    parameters.press_caution = 70;
    parameters.press_limit = 60;
    parameters.press_contempt = 70;
    parameters.press_haste = 4;
    parameters.convert_haste = 18;
    parameters.convert_haste_slope = 28;
  }
  return parameters;
}

std::span<const NamedParameter> named_parameters() { return kNamedParameters; }

}  // namespace orloj
