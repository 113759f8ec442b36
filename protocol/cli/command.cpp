#include "protocol/cli/command.hpp"

#include "protocol/notation/words.hpp"

namespace orloj {

std::optional<std::string> Arguments::text(const std::string& flag) const {
  const std::vector<std::string> values = texts(flag);
  if (values.empty()) return std::nullopt;
  return values.front();
}

std::vector<std::string> Arguments::texts(const std::string& flag) const {
  return has(flag) ? flags.at(flag) : std::vector<std::string>{};
}

std::optional<std::int64_t> Arguments::number(const std::string& flag, std::int64_t least,
                                              std::int64_t most) const {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  try {
    return number_within("--" + flag, *value, least, most);
  } catch (const BadInput& refusal) {
    throw BadUsage(refusal.what());
  }
}

}  // namespace orloj
