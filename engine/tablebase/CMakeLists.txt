find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

orloj_library(tablebase orloj_game)
file(GLOB parts CONFIGURE_DEPENDS */*.cpp)
target_sources(orloj_tablebase PRIVATE ${parts})
# GCC vectorises the loops over whole sections only at this level.
target_compile_options(orloj_tablebase PRIVATE $<$<CONFIG:Release>:-O3>)
target_include_directories(orloj_tablebase SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(orloj_tablebase PRIVATE ${ZSTD_LIBRARY})
