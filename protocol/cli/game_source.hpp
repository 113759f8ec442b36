// The games of the files that a command is given, or those of them that --game names.
#pragma once

#include <memory>
#include <span>

#include "protocol/cli/game_files.hpp"

namespace orloj {

Flag game_ranges_flag();

class GameSource {
 public:
  // Throws BadInput if one of the files cannot be opened.
  GameSource(const Arguments& arguments, bool keeps_text);

  // Up to so many, all of one file and one rule set; none at the end. Throws BadInput if the only
  // file lacks a game that --game names.
  std::vector<PdnEntry> next_batch(std::size_t most);
  // That of the last batch.
  const std::string& file_name() const { return reader_->name(); }
  // Is given what stands below a file's last game, unless --game is given.
  std::function<void(const std::vector<std::string>&)> on_closing_text;

  // How many there will be; 0 if a file cannot be read twice. Throws BadInput if one holds nothing
  // but another game.
  std::size_t count() const;

 private:
  struct Range {
    std::size_t first;
    std::size_t last;
  };

  bool is_wanted(std::size_t number) const;
  void note_missing_games(const std::string& file, std::size_t games) const;
  // Nothing at the end of the open file.
  std::optional<PdnEntry> next_wanted();

  const Arguments& arguments_;
  bool keeps_text_;
  std::vector<Range> ranges_;  // none for all games
  std::size_t files_opened_ = 0;
  std::size_t games_read_ = 0;  // of the open file
  std::unique_ptr<PdnReader> reader_;
  std::optional<PdnEntry> waiting_;
};

}  // namespace orloj
