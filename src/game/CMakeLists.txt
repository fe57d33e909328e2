pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(Threads REQUIRED)
add_layer(game PUBLIC sim level physics fmt::fmt PRIVATE PkgConfig::zstd Threads::Threads)
