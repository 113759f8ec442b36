// Reads the games of a PDN text one at a time, each under its own rule set.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/pdn/entry.hpp"
#include "protocol/pdn/rule_choice.hpp"
#include "protocol/pdn/splitter.hpp"

namespace orloj {

inline constexpr std::size_t kGamesToGuessFrom = 200;

struct PdnOptions {
  std::optional<RuleSet> rules = {};      // overrules the tags
  std::optional<RuleSet> preferred = {};  // where the moves fit several rule sets equally well
  // Told once, if the rule set has to be guessed, which it is and why.
  std::function<void(const std::string&)> on_guess = {};
  bool keeps_text = false;  // a sound game gets its original_text too
};

// It holds one game at a time, or kGamesToGuessFrom if no tag names the rule set.
class PdnReader {
 public:
  explicit PdnReader(TextReader text, PdnOptions options = {})
      : splitter_(std::move(text)), options_(std::move(options)) {}

  // Nothing at the end. A bad game comes with its fault, and reading goes on after it. Throws
  // BadInput, naming the file, only if the text is binary or markup, or holds no game at all.
  std::optional<PdnEntry> next();

  // The same in two steps, of which the second may run on any thread.
  struct Unreplayed {
    RawGame raw;
    RuleChoice choice;
    std::size_t number;
  };
  std::optional<Unreplayed> next_unreplayed();
  PdnEntry replayed(const Unreplayed& game) const;

  // Safe to print.
  const std::string& name() const { return splitter_.name(); }
  // Once the text has ended: the prose and comments below its last game.
  const std::vector<std::string>& closing_text() const { return splitter_.closing_text(); }

 private:
  bool read_ahead();
  RuleChoice rules_of_next();

  PdnSplitter splitter_;
  PdnOptions options_;
  std::deque<RawGame> ahead_;
  std::optional<RuleGuess> guess_;
  std::size_t games_read_ = 0;
};

}  // namespace orloj
