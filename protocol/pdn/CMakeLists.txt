orloj_library(pdn orloj_notation)
