#include "protocol/pdn/reader.hpp"

#include <utility>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/other_games.hpp"
#include "protocol/pdn/replay.hpp"
#include "protocol/pdn/writer.hpp"

namespace orloj {
namespace {

PdnFault other_game_fault(const RawGame& raw, const Message& name) {
  return {.line = raw.line, .reason = {msg::kOtherGame, name}, .is_other_game = true};
}

void refine_fault(const RawGame& raw, PdnEntry& entry) {
  for (const RuleSet rules : RuleSet::all()) {
    if (rules == entry.game.rules || replay(raw, rules).fault) continue;
    entry.fault->legal_under = rules;
    if (rules.description().pdn_game_type != 0) break;
  }
  if (entry.fault->legal_under) return;
  const std::optional<RuleChoice> tagged = tagged_rules(raw);
  // A Variant tag that would refuse the game has been overridden by now.
  if (tagged && tagged->other_game && variant_tag(raw) == nullptr) {
    entry.fault = other_game_fault(raw, *tagged->other_game);
  } else if (const std::optional<Message> name = other_game_in(raw)) {
    entry.fault = other_game_fault(raw, *name);
  }
}

PdnEntry entry_of(const RawGame& raw, const RuleChoice& choice) {
  const bool is_ours = !choice.other_game;
  PdnEntry entry = is_ours ? replay(raw, choice.rules) : read_header(raw, choice.rules);
  if (!is_ours) {
    entry.fault = other_game_fault(raw, *choice.other_game);
    if (variant_tag(raw) != nullptr) {
      entry.fault->reason = {msg::kVariantTag, entry.fault->reason};
    }
  } else if (entry.fault) {
    refine_fault(raw, entry);
  }
  return entry;
}

// By the first game of a file. Nothing if the file may well be PDN.
std::optional<Message> why_no_pdn(const RawGame& first) {
  // What follows a tag is part of a game, whatever it looks like.
  if (first.movetext.empty() || (first.headings.empty() && !first.tags.empty())) return {};
  const std::string top =
      lower_case(first.headings.empty() ? first.movetext[0].text : first.headings[0]);
  if (top.starts_with("<!doctype") || top.starts_with("<html") || top.starts_with("<?xml")) {
    return Message(msg::kMarkup);
  }
  if (top.starts_with("\\rtf")) return Message(msg::kRichText);
  // Reading stops at the first binary byte, so such a file looks like one game that ends there.
  const auto& last = first.movetext.back().fault;
  if (last && last->is(msg::kBinary) && first.tags.empty()) return *last;
  return std::nullopt;
}

}  // namespace

std::optional<PdnEntry> PdnReader::next() {
  const std::optional<Unreplayed> game = next_unreplayed();
  return game ? std::optional(replayed(*game)) : std::nullopt;
}

std::optional<PdnReader::Unreplayed> PdnReader::next_unreplayed() {
  if (ahead_.empty() && !read_ahead()) {
    if (games_read_ == 0) throw BadInput(msg::kNoGame, name());
    return std::nullopt;
  }
  if (games_read_ == 0) {
    if (const auto cause = why_no_pdn(ahead_.front())) throw BadInput(msg::kInFile, name(), *cause);
  }
  RuleChoice choice = rules_of_next();
  Unreplayed game{std::move(ahead_.front()), std::move(choice), ++games_read_};
  ahead_.pop_front();
  return game;
}

PdnEntry PdnReader::replayed(const Unreplayed& game) const {
  PdnEntry entry = entry_of(game.raw, game.choice);
  if (entry.fault || options_.keeps_text) entry.original_text = pdn_text(game.raw);
  entry.number = game.number;
  return entry;
}

bool PdnReader::read_ahead() {
  std::optional<RawGame> raw = splitter_.next();
  if (raw) ahead_.push_back(std::move(*raw));
  return raw.has_value();
}

RuleChoice PdnReader::rules_of_next() {
  if (options_.rules) return {*options_.rules};
  if (std::optional<RuleChoice> tagged = tagged_rules(ahead_.front())) return std::move(*tagged);
  if (guess_) return guess_->choice_for(ahead_.front());
  for (std::size_t tokens = 0; ahead_.size() < kGamesToGuessFrom && tokens < kMaxGameTokens;) {
    if (!read_ahead()) break;
    tokens += ahead_.back().movetext.size();
  }
  const RuleGuess guess = guess_rules(ahead_, options_.preferred);
  if (options_.on_guess && !guess.note.empty()) options_.on_guess(guess.note);
  return guess_.emplace(guess).choice_for(ahead_.front());
}

}  // namespace orloj
