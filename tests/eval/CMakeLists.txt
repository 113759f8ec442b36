orloj_tests(eval orloj_training)
