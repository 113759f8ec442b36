orloj_library(uci orloj_api)
