#include "protocol/host/debug_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "protocol/console/terminal.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

spdlog::sink_ptr open_log_file(const std::string& file) {
  const std::string refusal = "cannot log to " + in_quotes(file);
  if (is_standard_output(file)) throw std::runtime_error(refusal + ": it is standard output");
  // spdlog would make the folders of a mistyped path.
  if (!std::ofstream(file, std::ios::app)) {
    throw std::system_error(errno, std::generic_category(), refusal);
  }
  return std::make_shared<spdlog::sinks::basic_file_sink_st>(file);
}

}  // namespace

struct DebugLog::Sinks {
  std::shared_ptr<spdlog::sinks::dist_sink_mt> all =
      std::make_shared<spdlog::sinks::dist_sink_mt>();
  spdlog::logger logger{"orloj", all};
  spdlog::sink_ptr file;
  spdlog::sink_ptr standard_error;

  void replace(spdlog::sink_ptr& slot, const spdlog::sink_ptr& sink) {
    all->remove_sink(std::exchange(slot, sink));
    if (sink) {
      sink->set_pattern("%Y-%m-%d %T.%f [%P] %v");
      all->add_sink(sink);
    }
    logger.set_level(file || standard_error ? spdlog::level::info : spdlog::level::off);
  }
};

DebugLog::DebugLog() : sinks_(std::make_unique<Sinks>()) {
  sinks_->logger.set_level(spdlog::level::off);
  sinks_->logger.flush_on(spdlog::level::info);
}

DebugLog::~DebugLog() = default;

void DebugLog::use_file(const std::string& file) {
  sinks_->replace(sinks_->file, file.empty() ? nullptr : open_log_file(file));
}

void DebugLog::use_standard_error(bool wanted) {
  sinks_->replace(sinks_->standard_error,
                  wanted ? std::make_shared<spdlog::sinks::stderr_sink_st>() : nullptr);
}

void DebugLog::write(std::string_view mark, std::string_view text) {
  if (!sinks_->logger.should_log(spdlog::level::info)) return;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    sinks_->logger.log(spdlog::level::info, std::string(mark) + ' ' + terminal_safe(line));
  }
}

}  // namespace orloj
