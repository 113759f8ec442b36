orloj_tests(game orloj_notation)
