#include "protocol/host/host_lines.hpp"

#include <ostream>
#include <utility>

#include "protocol/notation/unicode.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::optional<HostLine> HostInput::next() {
  peek();
  return std::exchange(ahead_, std::nullopt);
}

const std::optional<HostLine>& HostInput::peek() {
  std::string line;
  try {
    while (!ahead_ && reader_.next(line)) {
      if (!trimmed(line).empty()) ahead_ = {std::string(trimmed(line)), ""};
    }
  } catch (const BadInput& refusal) {
    std::string_view rest = line;
    take_prefix(rest, kByteOrderMark);
    ahead_ = {std::string(take_word(rest)), refusal.what()};
  }
  return ahead_;
}

void HostOutput::send(std::string lines) {
  if (lines.empty()) return;
  if (lines.back() != '\n') lines += '\n';
  const std::lock_guard lock(mutex_);
  log_.write(">>", lines);
  stream_ << lines << std::flush;
}

}  // namespace orloj
