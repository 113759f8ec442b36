orloj_tests(api orloj_api)
