add_tests(audio audio play PkgConfig::mixer)
