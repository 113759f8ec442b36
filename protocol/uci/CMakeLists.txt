orloj_library(uci orloj_host)
