// Opens a tablebase file with the reader of its format version.
#pragma once

#include "engine/tablebase/files/version1_file.hpp"
#include "engine/tablebase/files/version2_file.hpp"

namespace orloj {

// Checks the header and the file's length. Throws BadTablebaseFile. The cache must not be used once
// the file is gone.
inline std::unique_ptr<const TablebaseFile> open_tablebase_file(const std::filesystem::path& folder,
                                                                const FileId& id,
                                                                BlockCache& cache) {
  auto container = std::make_unique<const Container>(folder, id);
  if (container->header().format != 1) return std::make_unique<Version2File>(std::move(container));
  return std::make_unique<Version1File>(std::move(container), cache);
}

}  // namespace orloj
