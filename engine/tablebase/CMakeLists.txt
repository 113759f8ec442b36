find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

orloj_library(tablebase orloj_game)
file(GLOB building CONFIGURE_DEPENDS building/*.cpp)
target_sources(orloj_tablebase PRIVATE ${building})
target_include_directories(orloj_tablebase SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(orloj_tablebase PRIVATE ${ZSTD_LIBRARY})
