orloj_library(search orloj_game)
