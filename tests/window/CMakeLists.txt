add_tests(window game_window)
