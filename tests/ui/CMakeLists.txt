add_tests(ui ui)
