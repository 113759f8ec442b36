#include "protocol/study/people.hpp"

#include <algorithm>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// The longest first, so that an initial does not take the word that a name needs.
std::vector<std::string> words_of_name(std::string_view name) {
  std::string plain = without_accents(with_plain_spaces(std::string(name)));
  std::ranges::replace_if(
      plain, [](char sign) { return sign > 0 && !is_letter(sign) && !is_digit(sign); }, ' ');
  const std::vector<std::string_view> found = split_words(plain);
  std::vector<std::string> words(found.begin(), found.end());
  std::ranges::sort(words, std::greater(), [](const std::string& word) {
    return std::pair<std::size_t, std::string_view>(word.size(), word);
  });
  return words;
}

bool abbreviates(const std::vector<std::string>& words, std::vector<std::string> full) {
  for (const std::string& word : words) {
    auto found = std::ranges::find(full, word);
    if (found == full.end()) {
      found =
          std::ranges::find_if(full, [&](const auto& whole) { return whole.starts_with(word); });
    }
    if (found == full.end()) return false;
    full.erase(found);
  }
  return !words.empty();
}

}  // namespace

std::size_t People::add(const std::string& name) {
  const auto [place, is_new] = places_.try_emplace(name);
  auto& [person, index] = place->second;
  if (is_new) {
    person = persons_.try_emplace(words_of_name(name), size()).first->second;
    if (person == size()) spellings_.emplace_back();
    index = spellings_[person].size();
    spellings_[person].push_back({name, 0});
  }
  ++spellings_[person][index].games;
  return person;
}

std::vector<People::Spelling> People::spellings(const Person& person) const {
  std::vector<Spelling> spellings;
  for (const std::size_t number : person) {
    spellings.insert(spellings.end(), spellings_[number].begin(), spellings_[number].end());
  }
  std::ranges::stable_sort(spellings, std::greater(), &Spelling::games);
  return spellings;
}

std::vector<std::size_t> People::fitting(const Words& words) const {
  std::vector<std::size_t> found;
  for (const auto& [full, person] : persons_) {
    if (abbreviates(words, full)) found.push_back(person);
  }
  return found;
}

People::Person People::find(std::string_view names) const {
  Person person;
  do {
    const std::size_t number = find_one(trimmed(take_until(names, ';')));
    if (std::ranges::find(person, number) == person.end()) person.push_back(number);
  } while (!trimmed(names).empty());
  return person;
}

std::size_t People::find_one(std::string_view name) const {
  constexpr std::size_t kMostNamed = 8;
  const Words words = words_of_name(name);
  if (const auto same = persons_.find(words); same != persons_.end() && !words.empty()) {
    return same->second;
  }
  const std::vector<std::size_t> found = fitting(words);
  if (found.size() == 1) return found[0];
  if (found.empty()) throw BadInput(msg::kNoSuchPlayer, excerpt(name));
  std::vector<Message::Argument> names;
  for (std::size_t index = 0; index < std::min(found.size(), kMostNamed); ++index) {
    names.emplace_back(in_quotes(this->name({found[index]})));
  }
  if (found.size() > kMostNamed) names.emplace_back(Message(msg::kMore, found.size() - kMostNamed));
  throw BadInput(msg::kAmbiguousPlayer, excerpt(name), names);
}

std::vector<std::string> People::namesakes(const Person& person) const {
  const Words own = words_of_name(name(person));
  std::vector<std::string> found;
  for (const auto& [words, other] : persons_) {
    if (std::ranges::find(person, other) == person.end() &&
        (abbreviates(words, own) || abbreviates(own, words))) {
      found.push_back(name({other}));
    }
  }
  return found;
}

}  // namespace orloj
