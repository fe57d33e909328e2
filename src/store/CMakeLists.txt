pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
add_layer(store PUBLIC game PRIVATE PkgConfig::zstd)
