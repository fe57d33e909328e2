add_tests(level level)
