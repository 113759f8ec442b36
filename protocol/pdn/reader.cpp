#include "protocol/pdn/reader.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/other_games.hpp"
#include "protocol/pdn/replay.hpp"
#include "protocol/pdn/writer.hpp"

namespace orloj {
namespace {

PdnFault other_game_fault(const WrittenGame& written, std::string_view name) {
  return {.line = written.line,
          .reason = fmt::format("this is {}; Orloj plays Czech Draughts and Gothic Checkers", name),
          .is_other_game = true};
}

void look_for_true_cause(const WrittenGame& written, PdnEntry& entry) {
  for (const RuleSet rules : RuleSet::all()) {
    if (rules == entry.game.rules || replay(written, rules).fault) continue;
    entry.fault->legal_under = rules;
    if (rules.description().pdn_game_type != 0) break;
  }
  if (entry.fault->legal_under) return;
  const std::optional<RuleChoice> tagged = tagged_rules(written);
  // A Variant tag that would refuse the game has been overridden by now.
  if (tagged && !tagged->other_game.empty() && written.tag("Variant") == nullptr) {
    entry.fault = other_game_fault(written, tagged->other_game);
  } else if (const std::optional<std::string> name = other_game_in(written)) {
    entry.fault = other_game_fault(written, *name);
  }
}

PdnEntry entry_of(const WrittenGame& written, const RuleChoice& choice) {
  const bool is_ours = choice.other_game.empty();
  PdnEntry entry = is_ours ? replay(written, choice.rules) : read_heading(written, choice.rules);
  if (!is_ours) {
    entry.fault = other_game_fault(written, choice.other_game);
    if (written.tag("Variant") != nullptr)
      entry.fault->reason += "; --variant overrides the Variant tag";
  } else if (entry.fault) {
    look_for_true_cause(written, entry);
  }
  if (entry.fault) entry.original_text = pdn_text(written);
  return entry;
}

// By the first game of a file. Empty if the file may well be PDN.
std::string why_no_pdn(const WrittenGame& first) {
  // What follows a tag is part of a game, whatever it looks like.
  if (first.body.empty() || (first.headings.empty() && !first.tags.empty())) return {};
  const std::string top =
      lower_case(first.headings.empty() ? first.body[0].text : first.headings[0]);
  if (top.starts_with("<!doctype") || top.starts_with("<html") || top.starts_with("<?xml")) {
    return "this is a web page or other markup, not PDN";
  }
  if (top.starts_with("\\rtf")) return "this is rich text (RTF), not PDN: save it as plain text";
  // Reading stops at the first binary byte, so such a file looks like one game that ends there.
  const PdnToken& last = first.body.back();
  const bool is_binary =
      last.kind == PdnToken::Kind::kFault && last.value.starts_with("this is binary");
  return is_binary && first.tags.empty() ? last.value : "";
}

}  // namespace

std::optional<PdnEntry> PdnReader::next() {
  if (ahead_.empty() && !read_ahead()) {
    if (games_read_ == 0) throw BadInput(name() + " holds no game");
    return std::nullopt;
  }
  if (games_read_ == 0) refuse_if_no_text();
  const RuleChoice choice = rules_of_next();
  PdnEntry entry = entry_of(ahead_.front(), choice);
  ahead_.pop_front();
  entry.number = ++games_read_;
  return entry;
}

bool PdnReader::read_ahead() {
  std::optional<WrittenGame> written = splitter_.next();
  if (written) ahead_.push_back(std::move(*written));
  return written.has_value();
}

void PdnReader::refuse_if_no_text() {
  const std::string cause = why_no_pdn(ahead_.front());
  if (!cause.empty()) throw BadInput(fmt::format("{}: {}", name(), cause));
}

RuleChoice PdnReader::rules_of_next() {
  if (options_.rules) return {*options_.rules};
  if (std::optional<RuleChoice> tagged = tagged_rules(ahead_.front())) return std::move(*tagged);
  if (guess_) return guess_->choice_for(ahead_.front());
  for (std::size_t tokens = 0; ahead_.size() < kGamesToGuessFrom && tokens < kMaxGameTokens;) {
    if (!read_ahead()) break;
    tokens += ahead_.back().body.size();
  }
  const RuleGuess guess = guess_rules(ahead_, options_.preferred);
  if (options_.on_guess && !guess.note.empty()) options_.on_guess(guess.note);
  return guess_.emplace(guess).choice_for(ahead_.front());
}

std::vector<PdnEntry> read_pdn(std::string_view text, const PdnOptions& options) {
  std::istringstream stream{std::string(text)};
  PdnReader reader{TextReader(stream), options};
  std::vector<PdnEntry> entries;
  while (std::optional<PdnEntry> entry = reader.next()) entries.push_back(std::move(*entry));
  return entries;
}

}  // namespace orloj
