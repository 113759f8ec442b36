orloj_tests(pdn orloj_pdn orloj_test_support)
