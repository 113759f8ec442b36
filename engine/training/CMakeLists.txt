find_package(ZLIB REQUIRED)

orloj_library(training orloj_engine)
target_link_libraries(orloj_training PRIVATE ZLIB::ZLIB)
