find_package(pugixml REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
pkg_check_modules(levelAssimp REQUIRED IMPORTED_TARGET assimp)
add_layer(level PUBLIC sim fmt::fmt PRIVATE pugixml::pugixml ICU::uc PkgConfig::levelAssimp)
