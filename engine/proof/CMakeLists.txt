orloj_library(proof orloj_tablebase)
