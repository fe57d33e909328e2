add_tests(audio audio PkgConfig::mixer)
