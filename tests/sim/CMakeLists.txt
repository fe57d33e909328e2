add_tests(sim level fmt::fmt)
