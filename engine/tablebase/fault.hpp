// Why a tablebase's file cannot be used.
#pragma once

#include <filesystem>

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

}  // namespace orloj
