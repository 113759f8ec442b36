find_package(GTest REQUIRED)

# Makes the test program NAME_tests of the current folder's sources. The other arguments are what it
# uses. ORLOJ_TESTS_FOLDER leads a test to its data, and ORLOJ_EXECUTABLE to the real program.
function(orloj_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE GTest::gtest_main ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE
    ORLOJ_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests"
    ORLOJ_EXECUTABLE="${PROJECT_BINARY_DIR}/orloj${CMAKE_EXECUTABLE_SUFFIX}")
  # Optimising assertions takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

orloj_subfolders()
