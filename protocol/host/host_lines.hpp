// The lines that pass between the engine and a host, whichever protocol they speak.
#pragma once

#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>

#include "protocol/host/debug_log.hpp"
#include "protocol/notation/text_reader.hpp"

namespace orloj {

struct HostLine {
  std::string text;   // trimmed; of a line that is too long, only the first word
  std::string error;  // why the line must be refused; empty if it is whole
};

// Skips blank lines and byte-order marks, and takes any line end.
class HostInput {
 public:
  explicit HostInput(std::istream& stream) : reader_(TextReader::verbatim(stream)) {}

  // Nothing at the end of input.
  std::optional<HostLine> next();
  // What next() will return.
  const std::optional<HostLine>& peek();

 private:
  TextReader reader_;
  std::optional<HostLine> ahead_;
};

// Any thread may call it: lines never mingle.
class HostOutput {
 public:
  HostOutput(std::ostream& stream, DebugLog& log) : stream_(stream), log_(log) {}

  // Sends one or more lines at once. The last line end may be left out.
  void send(std::string lines);

 private:
  std::mutex mutex_;
  std::ostream& stream_;
  DebugLog& log_;
};

}  // namespace orloj
