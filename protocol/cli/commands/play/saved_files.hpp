// The files that hold the game in `orloj play`, and what each holds of it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace orloj {

// Saving replaces only the text that this game had in a file. Whatever else is there by now stays.
class SavedFiles {
 public:
  // The file holds this game and nothing else.
  void adopt(const std::string& file);
  // With no name, in the last file or, if the game has been changed there, a new one. Returns the
  // file. Throws BadInput rather than replace anything else, and std::system_error if it cannot be
  // written.
  std::string save(std::string file, const std::string& game);

 private:
  struct Copy {
    std::filesystem::path file;
    std::string text;
  };

  const Copy* copy_in(const std::string& file) const;
  std::optional<std::string> content_with(const std::string& file, const std::string& game) const;

  std::vector<Copy> copies_;  // the latest last
};

}  // namespace orloj
