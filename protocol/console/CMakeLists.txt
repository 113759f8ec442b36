find_package(spdlog REQUIRED)

orloj_library(console orloj_notation)
target_link_libraries(orloj_console PRIVATE spdlog::spdlog)
