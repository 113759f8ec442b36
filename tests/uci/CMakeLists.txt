orloj_tests(uci orloj_notation orloj_test_support)
add_dependencies(uci_tests orloj)
