#include "protocol/notation/message.hpp"

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string Message::Argument::english(std::string_view format) const {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* part = std::get_if<Message>(&value)) return part->english();
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    if (format.empty()) return std::to_string(*number);
    const std::string_view singular = take_until(format, ':');
    return singular == "," ? grouped_digits(*number) : counted(*number, singular, format);
  }
  const auto& items = std::get<std::vector<Argument>>(value);
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Argument& item : items) texts.push_back(item.english());
  return alternatives(std::move(texts));
}

std::vector<std::pair<std::string_view, Message::Argument>> Message::named_arguments() const {
  std::vector<std::pair<std::string_view, Argument>> named;
  std::string_view rest = code_->english;
  for (const Argument& argument : arguments_) {
    take_until(rest, '<');
    named.emplace_back(rest.substr(0, rest.find_first_of(":>")), argument);
  }
  return named;
}

std::string Message::english() const {
  std::string text;
  std::string_view rest = code_->english;
  for (const Argument& argument : arguments_) {
    text += take_until(rest, '<');
    std::string_view placeholder = take_until(rest, '>');
    take_until(placeholder, ':');
    text += argument.english(placeholder);
  }
  return text.append(rest);
}

BadInput::BadInput(const std::string& english) : BadInput(msg::kFailure, english) {}

Message message_of(const std::exception& failure) {
  const auto* error = dynamic_cast<const BadInput*>(&failure);
  return error != nullptr ? error->message() : Message(msg::kFailure, failure.what());
}

}  // namespace orloj
