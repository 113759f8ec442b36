// A section of format version 2 is a run of pages: what one probe reads, checks and unpacks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/tablebase/files/compression.hpp"
#include "engine/tablebase/files/file_id.hpp"
#include "engine/tablebase/index/section.hpp"

namespace orloj {

// Where the size of a WDL page or tile would stand, a number below this says instead that all its
// cells hold that symbol. A real size is stored with this added.
inline constexpr unsigned kUniformTags = 7;

inline constexpr std::size_t kTilesPerPage = 16;
inline constexpr std::size_t kDistancesPerPage = 16384;

struct Page {
  Bytes bytes;
  std::uint8_t uniform = 0;  // the symbol of every cell, if there are no bytes
};

struct PackedSection {
  Bytes preface;  // what the pages share
  std::vector<Page> pages;
};

}  // namespace orloj
