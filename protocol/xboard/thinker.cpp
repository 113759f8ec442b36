#include "protocol/xboard/thinker.hpp"

namespace orloj::xboard {

void Thinker::start(Game game, Limits limits, Reporter reporter) {
  control_ = std::make_unique<SearchControl>();
  ended_ = false;
  const auto search = [this](const Game& root, const Limits& bounds, const Reporter& report) {
    try {
      SearchReport result = engine_.search(root, bounds, *control_, report);
      announce_end();
      return result;
    } catch (...) {
      announce_end();
      throw;
    }
  };
  result_ = std::async(std::launch::async, search, std::move(game), std::move(limits),
                       std::move(reporter));
}

void Thinker::announce_end() {
  ended_ = true;
  on_end_();
}

void Thinker::hurry() {
  if (is_busy()) control_->stop();
}

void Thinker::cancel() {
  if (!is_busy()) return;
  control_->stop();
  result_.wait();
  result_ = {};
}

}  // namespace orloj::xboard
