orloj_tests(api orloj_api orloj_test_support)
