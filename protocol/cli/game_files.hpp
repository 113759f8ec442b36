// How the commands open PDN files, and pick a game and a move out of one.
#pragma once

#include <string>

#include "protocol/cli/command.hpp"
#include "protocol/pdn/reader.hpp"

namespace orloj {

// --variant, with the help text for a command that reads games.
Flag pdn_variant_flag();
Flag encoding_flag();
// By --encoding or else, with one line on standard error if it is not Unicode, as it comes.
TextReader open_text(const Arguments& arguments, const std::string& file);
// On standard error.
void print_game_warnings(const std::string& file, const PdnEntry& entry);
// From --variant and ORLOJ_VARIANT. A guess at the rule set is told on standard error.
PdnOptions chosen_pdn_options(const Arguments& arguments, const std::string& file);

// These three choose a position in a file.
Flag pdn_flag(std::string help);
Flag game_flag();
Flag move_flag();

struct ChosenGame {
  PdnGame record;
  std::size_t plies = 0;  // before the chosen move; all of them if none is chosen
  std::size_t number = 0;
  bool is_whole_file = false;  // the file holds nothing but this game, and it has no fault
};

// Nothing without --pdn. Throws BadInput for a fault before the chosen move.
std::optional<ChosenGame> chosen_pdn_game(const Arguments& arguments);

// Under whatever names, and whether or not it is there yet.
bool are_one_file(const std::string& first, const std::string& second);
// Throws BadUsage if writing `output` would overwrite `input`, under whatever name.
void refuse_same_file(const std::string& input, const std::string& output);
// Throws BadUsage if standard output, which the command writes to as well, is sent to that file.
void refuse_standard_output(const std::string& flag, const std::string& output);
// Throws BadUsage if a page or a picture would be written over a file named like one of games.
void refuse_games_file(const std::string& flag, const std::string& output);

}  // namespace orloj
