# Writes OUTPUT, a C++ file whose FUNCTION lists the FILES of FOLDER. Run by orloj_embed().
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${FOLDER}/${name} hex HEX)
  file(SIZE ${FOLDER}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <span>
#include <vector>

#include \"engine/platform/embedded_file.hpp\"

namespace orloj {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const std::vector<EmbeddedFile> files{
${entries}  };
  return files;
}
}
")
