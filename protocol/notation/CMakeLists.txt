find_package(fmt REQUIRED)

orloj_library(notation orloj_game fmt::fmt)
