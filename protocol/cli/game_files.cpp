#include "protocol/cli/game_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <limits>

#include "engine/platform/atomic_file.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/unicode.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// "12", "12." or "12w" is White's move, and "12..." or "12b" Black's. Ply 0 is White's move 1.
std::size_t ply_of_move(std::string_view text) {
  std::string_view rest = trimmed(text);
  const std::int64_t number = whole_number(take_digits(rest)).value_or(0);
  const std::string side = lower_case(trimmed(rest));
  const bool is_whites = side.empty() || side == "." || side == "w";
  if (number < 1 || number > std::numeric_limits<int>::max() ||
      (!is_whites && side != "..." && side != "\u2026" && side != "b")) {
    throw BadUsage(fmt::format("--move must be like 12 for White's move or 12b for Black's, not {}",
                               in_quotes(text)));
  }
  return 2 * static_cast<std::size_t>(number - 1) + (is_whites ? 0 : 1);
}

// Moves may be named up to the one that would come next.
std::size_t plies_before(const PdnGame& game, std::size_t ply) {
  const std::size_t first = game.first_ply();
  const std::size_t end = first + game.line.moves.size();
  if (ply >= first && ply <= end) return ply - first;
  throw BadInput(fmt::format("--move {} lies outside the game, which runs from {} to {}",
                             move_number_text(ply), move_number_text(first),
                             move_number_text(end)));
}

PdnEntry find_game(PdnReader& reader, std::size_t number) {
  std::size_t games = 0;
  while (std::optional<PdnEntry> entry = reader.next()) {
    if (++games == number) return std::move(*entry);
  }
  throw BadInput(
      fmt::format("{} has no game {}: it holds {}", reader.name(), number, counted(games, "game")));
}

std::filesystem::path real_path(const std::string& file) {
  std::error_code unknown;
  const std::filesystem::path path = absolute(linked_file(file));
  const std::filesystem::path real = weakly_canonical(path, unknown);
  return unknown ? path : real;
}

}  // namespace

Flag pdn_variant_flag() {
  return {"variant", "NAME", "the rule set (default: by each game's tags, or else by its moves)"};
}

Flag encoding_flag() {
  return {"encoding", "NAME",
          "how the file was saved, such as ISO-8859-2 (default: Unicode, or else Windows-1250)"};
}

TextReader open_text(const Arguments& arguments, const std::string& file) {
  const std::optional<std::string> encoding = arguments.text("encoding");
  try {
    if (encoding) to_utf8({}, encoding->c_str());
  } catch (const BadInput& refusal) {
    throw BadUsage(fmt::format("--encoding: {}", refusal.what()));
  }
  TextReader text = TextReader::open(file);
  text.on_legacy_line([name = text.name()](std::size_t line) {
    print_message(fmt::format(
        "{}, line {}: this is not Unicode, so it is read as Windows-1250; --encoding NAME chooses "
        "another",
        name, line));
  });
  try {
    if (encoding) text.convert_from(*encoding);
  } catch (const BadInput& refusal) {
    throw BadInput(fmt::format("{} cannot be converted: {}", text.name(), refusal.what()));
  }
  return text;
}

void print_game_warnings(const std::string& file, const PdnEntry& entry) {
  for (const PdnWarning& warning : entry.warnings) {
    print_message(warning_text(file, entry, warning));
  }
}

PdnOptions chosen_pdn_options(const Arguments& arguments, const std::string& file) {
  PdnOptions options{.rules = asked_rules(arguments)};
  if (!trimmed(environment_value("ORLOJ_VARIANT")).empty())
    options.preferred = chosen_rules(arguments);
  options.on_guess = [name = file == "-" ? "standard input" : file](const std::string& note) {
    print_message(fmt::format("{}: {}", name, note));
  };
  return options;
}

Flag pdn_flag(std::string help) { return {"pdn", "FILE", std::move(help)}; }
Flag game_flag() { return {"game", "N", "which game of that file (default: the first)"}; }
Flag move_flag() {
  return {"move", "N", "before White's move N or, as Nb, Black's (default: the game's end)"};
}

std::optional<ChosenGame> chosen_pdn_game(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.text("pdn");
  if (!file) {
    if (arguments.has("game") || arguments.has("move")) {
      throw BadUsage("--game and --move choose from a file, so they need --pdn FILE");
    }
    if (arguments.has("encoding"))
      throw BadUsage("--encoding is that of a file, and none is named");
    return std::nullopt;
  }
  if (arguments.has("fen")) throw BadUsage("--pdn cannot be given with --fen");
  const auto number = arguments.number("game", 1, std::numeric_limits<int>::max());
  std::optional<std::size_t> ply;
  if (const auto move = arguments.text("move")) ply = ply_of_move(*move);

  PdnReader reader(open_text(arguments, *file), chosen_pdn_options(arguments, *file));
  PdnEntry entry = find_game(reader, static_cast<std::size_t>(number.value_or(1)));
  print_game_warnings(reader.name(), entry);
  const std::size_t sound_plies = entry.game.line.moves.size();
  if (const std::optional<PdnFault>& fault = entry.fault) {
    const std::string text = fault_text(reader.name(), entry);
    const bool is_reached = !ply || *ply > entry.game.first_ply() + sound_plies;
    if (!fault->in_variation && (is_reached || fault->move.empty())) throw BadInput(text);
    print_message(text);
  }
  const bool has_more = reader.next().has_value();
  if (has_more && !number) print_message(reader.name() + ": taking game 1; --game N picks another");
  const std::size_t plies = ply ? plies_before(entry.game, *ply) : sound_plies;
  return ChosenGame{
      std::move(entry.game), plies, entry.number,
      entry.number == 1 && !has_more && !entry.fault && reader.closing_text().empty()};
}

bool are_one_file(const std::string& first, const std::string& second) {
  if (first == "-" || second == "-") return first == second;
  std::error_code missing;
  return std::filesystem::equivalent(first, second, missing) ||
         real_path(first) == real_path(second);
}

void refuse_same_file(const std::string& input, const std::string& output) {
  const std::filesystem::path source = input == "-" ? "/dev/stdin" : input;
  std::error_code missing;
  if (!std::filesystem::is_regular_file(source, missing)) return;
  if (output == "-" ? leads_to(Stream::kOutput, source)
                    : std::filesystem::equivalent(source, output, missing)) {
    throw BadUsage(fmt::format("{} is the file being read: write to another",
                               output == "-" ? "standard output" : in_quotes(output)));
  }
}

void refuse_standard_output(const std::string& flag, const std::string& output) {
  if (!leads_to(Stream::kOutput, output)) return;
  throw BadUsage(fmt::format("{} and standard output both go to {}", flag, in_quotes(output)));
}

void refuse_games_file(const std::string& flag, const std::string& output) {
  if (!lower_case(output).ends_with(".pdn")) return;
  throw BadUsage(fmt::format("{} names the file to write, and {} looks like a file of games", flag,
                             in_quotes(output)));
}

}  // namespace orloj
