add_tests(game play)
