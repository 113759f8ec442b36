// Where `annotate` puts the finished games. Each is complete on disk before the next is begun.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/cli/command.hpp"
#include "protocol/cli/output_file.hpp"
#include "protocol/pages/language.hpp"
#include "protocol/pdn/entry.hpp"
#include "protocol/review/review.hpp"

namespace orloj {

class AnnotationOutput {
 public:
  // From --output, --html and --json. Throws BadUsage if one would be written over an input or
  // another.
  explicit AnnotationOutput(const Arguments& arguments);

  // `review` is null for a game with a fault, which goes out as it came in.
  void write(const std::string& file, PdnEntry& entry, const GameReview* review);
  void write_closing_text(const std::vector<std::string>& lines);
  // "3 games written to out.pdn and out.html"
  std::string summary() const;

 private:
  std::optional<OutputFile> games_;
  std::optional<OutputFile> page_;
  bool prints_json_;
  Language language_;
  std::string title_;
  std::size_t written_ = 0;
};

}  // namespace orloj
