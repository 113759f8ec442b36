#include "protocol/uci/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

struct NumberWord {
  std::string_view name;
  std::optional<std::int64_t> GoWords::*number;
};

constexpr std::array<NumberWord, 14> kNumberWords{{
    {"wtime", &GoWords::white_time},
    {"btime", &GoWords::black_time},
    {"winc", &GoWords::white_increment},
    {"binc", &GoWords::black_increment},
    {"p1time", &GoWords::white_time},
    {"p2time", &GoWords::black_time},
    {"p1inc", &GoWords::white_increment},
    {"p2inc", &GoWords::black_increment},
    {"movestogo", &GoWords::moves_to_go},
    {"movetime", &GoWords::movetime},
    {"depth", &GoWords::depth},
    {"nodes", &GoWords::nodes},
    {"mate", &GoWords::mate},
    {"perft", &GoWords::perft},
}};

const NumberWord* find_number_word(std::string_view word) {
  const auto* found = std::find_if(kNumberWords.begin(), kNumberWords.end(),
                                   [&](const NumberWord& known) { return known.name == word; });
  return found == kNumberWords.end() ? nullptr : found;
}

// Takes the next word, unless it starts something new.
std::string_view take_go_value(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view value = take_word(rest);
  const std::string word = lower_case(value);
  if (find_number_word(word) != nullptr) return {};
  if (word == "infinite" || word == "ponder" || word == "searchmoves") return {};
  text = rest;
  return value;
}

// Throws BadInput, having taken from `text` what belongs to the word.
void read_go_word(GoWords& go, std::string_view typed, std::string_view& text) {
  const std::string word = lower_case(typed);
  if (word == "infinite") {
    go.infinite = true;
  } else if (word == "ponder") {
    go.ponder = true;
  } else if (word == "searchmoves") {
    for (auto move = take_go_value(text); !move.empty(); move = take_go_value(text)) {
      go.search_moves.emplace_back(move);
    }
    if (go.search_moves.empty()) throw BadInput("searchmoves needs at least one move");
  } else if (const NumberWord* known = find_number_word(word)) {
    go.counts_leaves |= word == "perft";
    const std::string_view value = take_go_value(text);
    if (!whole_number(value)) {
      throw BadInput(fmt::format("{} needs a whole number, not {}", word, in_quotes(value)));
    }
    go.*known->number = whole_number(value);
  } else {
    throw BadInput(fmt::format("go does not know the word {}", in_quotes(typed)));
  }
}

std::unique_ptr<HostTask> go_task(std::string_view text, const std::string& line_fault) {
  auto task = std::make_unique<HostTask>();
  GoWords& go = task->go;
  if (!line_fault.empty()) {
    go.faults.push_back(line_fault);
    go.movetime = 0;
  }
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    try {
      read_go_word(go, word, text);
    } catch (const BadInput& fault) {
      if (go.faults.size() < kMostGoFaults) go.faults.emplace_back(fault.what());
    }
  }
  task->has_limit = go.has_limit();
  if (go.ponder && !go.counts_leaves) task->control.ponder();
  return task;
}

}  // namespace

Request parse_request(HostLine line) {
  std::string_view text = line.text;
  Request request;
  request.name = lower_case(take_word(text));
  request.arguments = trimmed(text);
  if (request.name == "go") {
    request.task = go_task(text, line.fault);
  } else {
    request.fault = std::move(line.fault);
  }
  if (request.name == "bench") request.task = std::make_unique<HostTask>();
  return request;
}

}  // namespace orloj
