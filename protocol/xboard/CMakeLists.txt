orloj_library(xboard orloj_host)
