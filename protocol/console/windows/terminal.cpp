#include "protocol/console/terminal.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace orloj {
namespace {

HANDLE handle_of(Stream stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(stream)));
}

// The console belongs to the shell too, which gets its own code pages back.
class Utf8Console {
 public:
  Utf8Console() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
  }
  ~Utf8Console() {
    SetConsoleCP(input_page_);
    SetConsoleOutputCP(output_page_);
  }

 private:
  UINT input_page_ = GetConsoleCP();
  UINT output_page_ = GetConsoleOutputCP();
};

}  // namespace

void prepare_standard_streams() {
  static const Utf8Console console;
  for (const Stream stream : {Stream::kInput, Stream::kOutput, Stream::kErrors}) {
    DWORD mode = 0;
    if (!GetConsoleMode(handle_of(stream), &mode)) {
      // Text mode would change line ends, and take a byte of UTF-16 for the end of the input.
      _setmode(static_cast<int>(stream), _O_BINARY);
    } else if (stream != Stream::kInput) {
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

// isatty() would take NUL for one.
bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

int terminal_width(Stream stream) {
  if (!is_terminal(stream)) return 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) return kDefaultWidth;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool leads_to(Stream stream, const std::filesystem::path& file) {
  const HANDLE opened = CreateFileW(file.c_str(), 0, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return false;
  BY_HANDLE_FILE_INFORMATION named{};
  BY_HANDLE_FILE_INFORMATION output{};
  const bool known = GetFileInformationByHandle(opened, &named) &&
                     GetFileInformationByHandle(handle_of(stream), &output);
  CloseHandle(opened);
  return known && named.dwVolumeSerialNumber == output.dwVolumeSerialNumber &&
         named.nFileIndexHigh == output.nFileIndexHigh &&
         named.nFileIndexLow == output.nFileIndexLow;
}

// Only a write shows that a pipe's reader has gone. A host that dies closes the input too.
void exit_when_output_closes() {}

}  // namespace orloj
