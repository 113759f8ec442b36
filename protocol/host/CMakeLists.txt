orloj_library(host orloj_console orloj_engine orloj_tablebase)
target_compile_definitions(orloj_host PUBLIC ORLOJ_VERSION="${PROJECT_VERSION}")
orloj_use_package(orloj_host PRIVATE spdlog spdlog/logger.h)
