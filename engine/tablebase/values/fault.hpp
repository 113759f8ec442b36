// Why a tablebase's file cannot be used.
#pragma once

#include <exception>
#include <filesystem>
#include <utility>

namespace orloj {

struct TablebaseFault {
  enum class Kind {
    kMissing,
    kUnreadable,
    kTruncated,
    kCorrupt,     // a checksum does not match
    kForeign,     // no tablebase, or another tablebase than its name says
    kNewer,       // written in a format that a later release brought
    kWrongValue,  // sound as a file, but at odds with the rules
  };

  std::filesystem::path file;
  Kind kind;

  bool operator==(const TablebaseFault&) const = default;
};

class BadTablebaseFile : public std::exception {
 public:
  explicit BadTablebaseFile(TablebaseFault fault) : fault_(std::move(fault)) {}
  const TablebaseFault& fault() const { return fault_; }
  const char* what() const noexcept override { return "a table's file cannot be used"; }

 private:
  TablebaseFault fault_;
};

}  // namespace orloj
