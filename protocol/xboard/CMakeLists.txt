orloj_library(xboard orloj_options)
target_compile_definitions(orloj_xboard PRIVATE ORLOJ_VERSION="${PROJECT_VERSION}")
