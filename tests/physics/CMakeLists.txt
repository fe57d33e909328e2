add_tests(physics physics)
