#include "protocol/console/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <system_error>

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

struct Log::Sinks {
  std::mutex mutex;
  spdlog::sink_ptr file;
  spdlog::sink_ptr standard_error;
  spdlog::logger logger{"orloj"};

  // Returns whether there is any.
  bool connect() {
    logger.sinks() = {file, standard_error};
    std::erase(logger.sinks(), nullptr);
    logger.set_pattern("%Y-%m-%d %T.%f [%P] %v");
    logger.flush_on(spdlog::level::info);
    return !logger.sinks().empty();
  }
};

Log::Log() : sinks_(std::make_unique<Sinks>()) {}
Log::~Log() = default;

void Log::use_file(const std::string& file) {
  spdlog::sink_ptr sink = file.empty() ? nullptr : open_log_file(file);
  const std::lock_guard lock(sinks_->mutex);
  sinks_->file = std::move(sink);
  on_ = sinks_->connect();
}

void Log::use_standard_error(bool wanted) {
  const std::lock_guard lock(sinks_->mutex);
  sinks_->standard_error = wanted ? std::make_shared<spdlog::sinks::stderr_sink_st>() : nullptr;
  on_ = sinks_->connect();
}

void Log::write(std::string_view mark, std::string_view text) {
  if (!on_) return;
  const std::lock_guard lock(sinks_->mutex);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    sinks_->logger.log(spdlog::level::info, std::string(mark) + ' ' + terminal_safe(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace orloj
