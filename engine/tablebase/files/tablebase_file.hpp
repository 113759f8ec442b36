// Reads the symbols of a tablebase file, whichever format version it has.
#pragma once

#include <memory>

#include "engine/tablebase/files/container.hpp"
#include "engine/tablebase/index/section.hpp"

namespace orloj {

// Any number of threads may read at once. Whatever finds something wrong throws BadTablebaseFile.
// Where the builder had kNoSymbol, what is read means nothing.
class TablebaseFile {
 public:
  virtual ~TablebaseFile() = default;

  const Container& container() const { return *container_; }
  const TablebaseFacts& facts() const { return container_->header().facts; }

  virtual void check_every_block() const = 0;
  // The cell must be a stored one.
  virtual Symbol read(const Cell& cell) const = 0;
  // Only the stored columns are filled.
  virtual Symbols read_section(const Section& section) const = 0;

 protected:
  explicit TablebaseFile(std::unique_ptr<const Container> container)
      : container_(std::move(container)) {}

 private:
  std::unique_ptr<const Container> container_;
};

}  // namespace orloj
