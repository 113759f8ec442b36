#include "protocol/console/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr int kGaugeColumns = 20;
constexpr const char* kWipeLine = "\r\x1B[K";

}  // namespace

std::string duration_text(std::chrono::duration<double> time) {
  const double seconds = time.count();
  const auto whole = static_cast<std::int64_t>(seconds);
  if (seconds < 10) return fmt::format("{:.2f} s", seconds);
  if (seconds < 60) return fmt::format("{:.1f} s", seconds);
  if (seconds < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
  return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

void ProgressBar::show(std::uint64_t done, std::string_view note) {
  if (!on_terminal_) return;
  const Time now = std::chrono::steady_clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + kDrawingInterval;
  drawn_ = true;
  const std::string line = terminal_safe(fmt::format("{} {}  {}", label_, gauge(done, now), note));
  // A line that wraps could not be wiped.
  const int columns = terminal_width(Stream::kErrors) - 1;
  std::fputs(fmt::format("{}{:.{}}", kWipeLine, line, columns).c_str(), stderr);
}

void ProgressBar::wipe() {
  if (!std::exchange(drawn_, false)) return;
  next_drawing_ = start_;
  std::fputs(kWipeLine, stderr);
}

std::string ProgressBar::gauge(std::uint64_t done, Time now) const {
  if (total_ == 0) return grouped_digits(done);
  const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total_));
  const std::string filled(static_cast<std::size_t>(share * kGaugeColumns), '#');
  std::string text =
      fmt::format("[{:.<{}}] {:3}%", filled, kGaugeColumns, static_cast<int>(100 * share));
  if (done > 0) text += fmt::format(", {} left", duration_text((now - start_) * (1 / share - 1)));
  return text;
}

}  // namespace orloj
