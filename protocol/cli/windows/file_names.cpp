// Makes std::filesystem::path read UTF-8, which is what it writes.
//
// GCC 12's library decodes a narrow name with mbrtowc, and the C library that MinGW uses has no
// UTF-8 locale. The linker sends those calls here instead (--wrap).
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>

// A character of four bytes is two calls: the state holds its second half between them.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  constexpr auto kIncomplete = static_cast<std::size_t>(-2);
  if (bytes == nullptr) return 0;
  if (size == 0) return kIncomplete;
  std::array<wchar_t, 2> units{};
  int length = std::clamp(std::countl_one(static_cast<unsigned char>(*bytes)), 1, 4);
  if (state != nullptr && *state != 0) {
    units[0] = static_cast<wchar_t>(*state);
    length = 1;
  } else if (static_cast<std::size_t>(length) > size ||
             MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), 2) ==
                 0) {
    units = {L'\uFFFD', 0};
    length = 1;
  }
  if (unit != nullptr) *unit = units[0];
  if (state != nullptr) *state = units[1];
  if (units[0] == 0) return 0;
  return units[1] == 0 ? length : length - 1;
}
