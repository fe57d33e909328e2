add_tests(plan plan)
