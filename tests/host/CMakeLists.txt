orloj_tests(host orloj_host)
