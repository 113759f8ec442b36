orloj_library(uci orloj_host)
target_compile_definitions(orloj_uci PRIVATE ORLOJ_VERSION="${PROJECT_VERSION}")
