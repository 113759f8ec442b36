#include "protocol/host/debug_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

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
  if (leads_to(Stream::kOutput, file))
    throw std::runtime_error(refusal + ": it is standard output");
  // spdlog would make the folders of a mistyped path.
  if (!std::ofstream(file, std::ios::app)) {
    throw std::system_error(errno, std::generic_category(), refusal);
  }
  return std::make_shared<spdlog::sinks::basic_file_sink_st>(file);
}

std::shared_ptr<spdlog::logger> logger_to(spdlog::sink_ptr sink) {
  auto logger = std::make_shared<spdlog::logger>("orloj", std::move(sink));
  logger->set_pattern("%Y-%m-%d %T.%f [%P] %v");
  logger->flush_on(spdlog::level::info);
  return logger;
}

}  // namespace

void DebugLog::use_file(const std::string& file) {
  auto logger = file.empty() ? nullptr : logger_to(open_log_file(file));
  const std::lock_guard lock(mutex_);
  file_ = std::move(logger);
}

void DebugLog::use_standard_error(bool wanted) {
  const std::lock_guard lock(mutex_);
  standard_error_ = wanted ? logger_to(std::make_shared<spdlog::sinks::stderr_sink_st>()) : nullptr;
}

void DebugLog::write(std::string_view mark, std::string_view text) {
  const std::lock_guard lock(mutex_);
  for (spdlog::logger* logger : {file_.get(), standard_error_.get()}) {
    for (std::string_view rest = text; logger != nullptr && !rest.empty();) {
      logger->log(spdlog::level::info,
                  std::string(mark) + ' ' + terminal_safe(take_until(rest, '\n')));
    }
  }
}

}  // namespace orloj
