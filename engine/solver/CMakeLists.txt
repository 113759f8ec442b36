orloj_library(solver orloj_engine orloj_proof)
