find_package(pugixml REQUIRED)
pkg_check_modules(testZip REQUIRED IMPORTED_TARGET libzip)
add_tests(level level pugixml::pugixml PkgConfig::testZip)
