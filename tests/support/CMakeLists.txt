orloj_library(test_support orloj_game)
target_compile_definitions(orloj_test_support PRIVATE
  ORLOJ_CASES_FOLDER="${PROJECT_SOURCE_DIR}/tests/cases"
  ORLOJ_PROGRAM="${PROJECT_BINARY_DIR}/orloj${CMAKE_EXECUTABLE_SUFFIX}")
target_compile_options(orloj_test_support PRIVATE -O1)
