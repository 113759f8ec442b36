orloj_library(xboard orloj_host)
target_compile_definitions(orloj_xboard PRIVATE ORLOJ_VERSION="${PROJECT_VERSION}")
