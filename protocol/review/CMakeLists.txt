orloj_library(review orloj_pdn orloj_solver)
