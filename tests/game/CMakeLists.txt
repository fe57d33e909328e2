add_tests(game game)
