#include "protocol/cli/picture_file.hpp"

#include "engine/platform/checksum.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/console/filter.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string checked_picture_name(const std::string& flag, const std::string& file) {
  refuse_games_file(flag, file);
  return file;
}

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_of(const std::string& svg, std::int64_t pixels) {
  constexpr std::size_t kHeaderBytes = 33;
  std::optional<std::string> png =
      run_filter({"rsvg-convert", "--width=" + std::to_string(pixels)}, svg);
  if (!png || png->size() < kHeaderBytes) {
    throw std::runtime_error(
        "a PNG is drawn by the program rsvg-convert, which is missing or has failed: install "
        "librsvg (in Debian, librsvg2-bin), or write an .svg file");
  }
  // A text chunk with the signature, by which a later run knows the file for one of its own.
  const std::string chunk = std::string("tEXtComment") + '\0' + std::string(kDiagramSignature);
  return png->insert(kHeaderBytes, big_endian(static_cast<std::uint32_t>(chunk.size()) - 4) +
                                       chunk + big_endian(checksum(chunk.data(), chunk.size())));
}

}  // namespace

bool is_svg_name(const std::string& file) { return lower_case(file).ends_with(".svg"); }
bool is_png_name(const std::string& file) { return lower_case(file).ends_with(".png"); }

PictureFile::PictureFile(const std::string& flag, const std::string& file)
    : file_(checked_picture_name(flag, file), kDiagramSignature) {}

void PictureFile::write(const Diagram& diagram, std::int64_t pixels) {
  const std::string svg = diagram_svg(diagram);
  file_.write(is_png_name(file_.name()) ? png_of(svg, pixels) : svg);
}

}  // namespace orloj
