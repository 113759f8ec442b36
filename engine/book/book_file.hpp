// Stores an opening book. docs/formats.md gives the format.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/book/book.hpp"

namespace orloj {

inline constexpr std::size_t kMaxBookPositions = 4'000'000;
// Scores are cut to this.
inline constexpr Score kMaxBookScore = 3000;

std::string encode_book(const Book& book);
// Throws std::runtime_error, with a cause that reads on from the file's name.
Book decode_book(std::string_view bytes);
// Its std::runtime_error names the file.
Book read_book(const std::filesystem::path& file);
// The built-in one; null if the family has none.
std::shared_ptr<const Book> default_book(RuleSet rules);

}  // namespace orloj
