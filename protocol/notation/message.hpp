// An error or a warning as a code with arguments, which each front end puts into words.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace orloj {

// See message_codes.hpp.
struct MessageCode {
  std::string_view name;
  std::string_view english;
};

// Does not compile unless the wording has that many placeholders.
template <std::size_t kArguments>
struct CheckedCode {
  consteval CheckedCode(const MessageCode& checked) : code(&checked) {
    if (std::ranges::count(checked.english, '<') != kArguments) {
      throw std::logic_error("wrong number of arguments");
    }
  }
  const MessageCode* code;
};

class Message {
 public:
  struct Argument;

  // The arguments come in the order of their placeholders. Text must be safe to print.
  template <typename... Values>
  Message(CheckedCode<sizeof...(Values)> checked, const Values&... values);

  std::string_view code() const { return code_->name; }
  bool is(const MessageCode& other) const { return code_ == &other; }
  std::vector<std::pair<std::string_view, Argument>> named_arguments() const;
  std::string english() const;

 private:
  const MessageCode* code_;
  std::vector<Argument> arguments_;
};

struct Message::Argument {
  Argument(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
  Argument(const std::convertible_to<std::string_view> auto& text) : value(std::string(text)) {}
  Argument(Message part) : value(std::move(part)) {}
  Argument(std::vector<Argument> alternatives) : value(std::move(alternatives)) {}

  std::string english(std::string_view format = {}) const;

  std::variant<std::int64_t, std::string, Message, std::vector<Argument>> value;
};

template <typename... Values>
Message::Message(CheckedCode<sizeof...(Values)> checked, const Values&... values)
    : code_(checked.code), arguments_{Argument(values)...} {}

// Text or a request that was refused. what() is its English.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(Message message)
      : std::runtime_error(message.english()), message_(std::move(message)) {}
  template <typename... Values>
  explicit BadInput(CheckedCode<sizeof...(Values)> code, const Values&... values)
      : BadInput(Message(code, values...)) {}
  // For the front ends that speak only English.
  explicit BadInput(const std::string& english);

  const Message& message() const { return message_; }

 private:
  Message message_;
};

// Its own if it is a BadInput, else msg::kFailure.
Message message_of(const std::exception& failure);

}  // namespace orloj
