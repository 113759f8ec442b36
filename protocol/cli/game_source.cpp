#include "protocol/cli/game_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "protocol/cli/output.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::size_t kToTheLastGame = ~std::size_t{0};

bool can_be_read_twice(const std::string& file) {
  std::error_code unknown;
  return file != "-" && std::filesystem::is_regular_file(file, unknown);
}

}  // namespace

Flag game_ranges_flag() { return {"game", "LIST", "only these games of each file, such as 3-7,9"}; }

GameSource::GameSource(const Arguments& arguments, bool keeps_text)
    : arguments_(arguments), keeps_text_(keeps_text) {
  const std::optional<std::string> list = arguments.text("game");
  for (std::string_view rest = list ? *list : std::string_view();
       list && (ranges_.empty() || !rest.empty());) {
    std::string_view part = trimmed(take_until(rest, ','));
    const std::int64_t first = whole_number(take_digits(part)).value_or(0);
    const bool has_dash = take_dash(part = trimmed(part));
    const std::int64_t last = has_dash ? whole_number(trimmed(part)).value_or(0) : first;
    const bool is_open = has_dash && part.empty();
    if (first < 1 || (!is_open && last < first) || (!has_dash && !part.empty())) {
      throw BadUsage(fmt::format("--game must be numbers from 1 and ranges, such as 3-7,9, not {}",
                                 in_quotes(*list)));
    }
    ranges_.push_back({static_cast<std::size_t>(first), is_open ? kToTheLastGame : last});
  }
  for (const std::string& file : arguments.operands) {
    std::error_code unknown;
    if (!std::filesystem::is_fifo(file, unknown)) TextReader::open(file);
  }
}

bool GameSource::is_wanted(std::size_t number) const {
  return ranges_.empty() || std::ranges::any_of(ranges_, [&](Range range) {
           return range.first <= number && number <= range.last;
         });
}

std::optional<PdnEntry> GameSource::next_wanted() {
  if (waiting_) return std::exchange(waiting_, std::nullopt);
  const auto lies_ahead = [&](Range range) { return range.last > games_read_; };
  while (reader_ && (ranges_.empty() || std::ranges::any_of(ranges_, lies_ahead))) {
    const auto game = reader_->next_unreplayed();
    if (!game) break;
    if (is_wanted(++games_read_)) return reader_->replayed(*game);
  }
  return std::nullopt;
}

// Among several files, a short one is no error.
void GameSource::note_missing_games(const std::string& file, std::size_t games) const {
  const auto missing =
      std::ranges::find_if(ranges_, [&](Range range) { return range.first > games; });
  if (missing == ranges_.end()) return;
  const std::string text =
      fmt::format("{} has no game {}: it holds {}", file, missing->first, counted(games, "game"));
  if (arguments_.operands.size() == 1) throw BadInput(text);
  print_message(text);
}

std::vector<PdnEntry> GameSource::next_batch(std::size_t most) {
  std::vector<PdnEntry> batch;
  for (;;) {
    while (batch.size() < most && (waiting_ = next_wanted())) {
      if (!batch.empty() && waiting_->game.rules != batch.front().game.rules) break;
      batch.push_back(*std::exchange(waiting_, std::nullopt));
    }
    if (!batch.empty()) return batch;
    if (reader_ && ranges_.empty() && on_closing_text) on_closing_text(reader_->closing_text());
    if (reader_) note_missing_games(reader_->name(), games_read_);
    if (files_opened_ == arguments_.operands.size()) return {};
    const std::string& file = arguments_.operands[files_opened_++];
    PdnOptions options = chosen_pdn_options(arguments_, file);
    options.keeps_text = keeps_text_;
    reader_ = std::make_unique<PdnReader>(open_text(arguments_, file), std::move(options));
    games_read_ = 0;
  }
}

std::size_t GameSource::count() const {
  if (!std::ranges::all_of(arguments_.operands, can_be_read_twice)) return 0;
  std::size_t games = 0;
  for (const std::string& file : arguments_.operands) {
    PdnOptions options = chosen_pdn_options(arguments_, file);
    options.on_guess = {};
    TextReader text = open_text(arguments_, file);
    text.on_legacy_line({});
    PdnReader reader(std::move(text), std::move(options));
    std::optional<PdnFault> refusal;
    bool has_ours = false;
    std::size_t held = 0;
    while (const auto game = reader.next_unreplayed()) {
      games += is_wanted(++held) ? 1 : 0;
      if (!has_ours) refusal = reader.replayed(*game).fault;
      has_ours = !refusal || !refusal->is_other_game;
    }
    if (arguments_.operands.size() == 1) note_missing_games(reader.name(), held);
    if (!has_ours && ranges_.empty()) {
      throw BadInput(fmt::format("{}: {}", reader.name(), refusal->reason.english()));
    }
  }
  return games;
}

}  // namespace orloj
