orloj_library(tablebase orloj_game)
