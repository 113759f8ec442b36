find_package(nlohmann_json REQUIRED)

set(parsers orloj_uci orloj_xboard orloj_web orloj_training orloj_test_support
            nlohmann_json::nlohmann_json)
orloj_tests(fuzz ${parsers})

if(ORLOJ_SANITIZE MATCHES "fuzzer-no-link")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp libfuzzer/*.cpp)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_executable(fuzzer ${sources})
  target_link_libraries(fuzzer PRIVATE ${parsers})
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzzer PRIVATE ORLOJ_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
  target_compile_options(fuzzer PRIVATE -O0)
  # The paths that these take say nothing about a parser, and tracing them is slow.
  foreach(target fuzzer orloj_search orloj_eval orloj_variants)
    target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
endif()
