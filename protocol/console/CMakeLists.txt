orloj_library(console orloj_notation)
