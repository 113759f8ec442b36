orloj_library(game orloj_variants)
