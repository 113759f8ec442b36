cmake_minimum_required(VERSION 3.20)
project(Orloj VERSION 1.1.0 DESCRIPTION "An engine for Czech Draughts and Gothic Checkers"
        LANGUAGES CXX)

option(ORLOJ_TESTS "Build the tests" ON)
option(ORLOJ_PORTABLE "Build for any x86-64-v2 or Arm machine, not only for this one" OFF)
option(ORLOJ_STATIC "Put the libraries into the executable, all but the system's C library" OFF)
option(ORLOJ_TUNING "Offer the search's constants as engine options" OFF)
option(ORLOJ_PYTHON_MODULE "Build the compiled part of the Python package" OFF)
option(ORLOJ_WASM_THREADS "Under Emscripten, build with threads" OFF)
option(ORLOJ_WERROR "Treat warnings as errors" OFF)
set(ORLOJ_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(ORLOJ_PROFILE "" CACHE STRING "The stage of a profile-guided build by GCC: generate or use")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include_directories(${PROJECT_SOURCE_DIR})
if(NOT EMSCRIPTEN AND NOT ORLOJ_STATIC)
  # For the Python module, and for shared libraries of users, at no cost in speed.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options($<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
endif()
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${ORLOJ_WERROR}>:-Werror>)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # It takes each source that a unity file includes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Clang 19 warns about a deprecated call inside std::stable_sort of GCC 12's library.
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_FLAGS -Werror=deprecated-declarations)
  check_cxx_source_compiles("#include <algorithm>
    int main(int count, char** words) { std::stable_sort(words, words + count); }"
    ORLOJ_STABLE_SORT_IS_QUIET)
  unset(CMAKE_REQUIRED_FLAGS)
  add_compile_options($<$<NOT:$<BOOL:${ORLOJ_STABLE_SORT_IS_QUIET}>>:-Wno-deprecated-declarations>)
endif()
if(EMSCRIPTEN)
  # LLVM's library counts std::jthread as an experiment.
  set(flags -msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions -fexperimental-library
      $<$<BOOL:${ORLOJ_WASM_THREADS}>:-pthread>)
  add_compile_options(${flags})
  add_link_options(${flags})
elseif(NOT ORLOJ_PORTABLE)
  add_compile_options(-march=native)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2)
  set(ORLOJ_X86_64_V2 ON)
endif()
if(ORLOJ_SANITIZE)
  add_compile_options(-fsanitize=${ORLOJ_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${ORLOJ_SANITIZE})
endif()

if(ORLOJ_STATIC AND NOT EMSCRIPTEN)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(Boost_USE_STATIC_LIBS ON)
  add_link_options($<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++> -static-libgcc)
endif()
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  # The usual object format holds too few sections for Beast, and MinGW's GCC spills AVX registers
  # as if the stack were aligned for them.
  add_compile_options(-Wa,-mbig-obj,-muse-unaligned-vector-move)
  # As much as on Linux, in place of 2 MB.
  add_link_options(LINKER:--stack,8388608)
endif()

find_package(Threads REQUIRED)

# Makes the library orloj_NAME of the current folder's sources, and those for this system in posix/
# or windows/ below it. A file in wasm/ takes the place of its namesake in posix/. The other arguments
# are what it uses.
function(orloj_library name)
  set(system posix)
  if(WIN32)
    set(system windows)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
  if(EMSCRIPTEN)
    file(GLOB own CONFIGURE_DEPENDS wasm/*.cpp)
    string(REPLACE /wasm/ /posix/ replaced "${own}")
    list(REMOVE_ITEM sources ${replaced} "")
    list(APPEND sources ${own})
  endif()
  add_library(orloj_${name} STATIC ${sources})
  target_link_libraries(orloj_${name} PUBLIC ${ARGN})
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(orloj_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectory(engine)
add_subdirectory(protocol)
if(NOT EMSCRIPTEN AND NOT SKBUILD)
  add_subdirectory(scripts/packaging)
endif()
if(ORLOJ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
