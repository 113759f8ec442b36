find_package(ZLIB REQUIRED)

orloj_library(platform Threads::Threads)
target_link_libraries(orloj_platform PRIVATE ZLIB::ZLIB)
