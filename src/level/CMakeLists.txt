find_package(pugixml REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
pkg_check_modules(levelLibraries REQUIRED IMPORTED_TARGET assimp expat libzip stb)
add_layer(level PUBLIC sim fmt::fmt PRIVATE pugixml::pugixml ICU::uc PkgConfig::levelLibraries)
