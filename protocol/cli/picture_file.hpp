// A file that takes a diagram, as SVG or, if its name ends so, as PNG.
#pragma once

#include "protocol/cli/output_file.hpp"
#include "protocol/pages/diagram.hpp"

namespace orloj {

bool is_svg_name(const std::string& file);
bool is_png_name(const std::string& file);

class PictureFile {
 public:
  // `flag` is the one that named it.
  PictureFile(const std::string& flag, const std::string& file);

  // A PNG is drawn by the program rsvg-convert, and is so many pixels wide.
  void write(const Diagram& diagram, std::int64_t pixels = kUsualPixels);

  static constexpr std::int64_t kUsualPixels = 872;

 private:
  OutputFile file_;
};

}  // namespace orloj
