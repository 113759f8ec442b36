// Tells which of the names in a collection are one person's.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace orloj {

// Names are one person's if they have the same words, whatever their order, letter case, accents
// and punctuation. An initial is not its name, since it may be another's.
class People {
 public:
  // Several numbers, where the user says that they are one person's.
  using Person = std::vector<std::size_t>;

  struct Spelling {
    std::string name;
    std::size_t games;
  };

  // Counts a game, and returns the person's number.
  std::size_t add(const std::string& name);

  std::size_t size() const { return spellings_.size(); }
  // The commonest first.
  std::vector<Spelling> spellings(const Person& person) const;
  std::string name(const Person& person) const { return spellings(person).front().name; }

  // For each of the names, which semicolons part: the person of that name, or else the only one
  // whose name has those words or words that begin so. Throws BadInput, which lists them if there
  // are several.
  Person find(std::string_view names) const;
  // Others who may be the same, since a name has initials or lacks a word.
  std::vector<std::string> namesakes(const Person& person) const;

 private:
  using Words = std::vector<std::string>;

  std::size_t find_one(std::string_view name) const;
  std::vector<std::size_t> fitting(const Words& words) const;

  std::map<Words, std::size_t> persons_;
  std::vector<std::vector<Spelling>> spellings_;
  // The person, and the place among their spellings.
  std::unordered_map<std::string, std::pair<std::size_t, std::size_t>> places_;
};

}  // namespace orloj
