find_package(pugixml REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
add_layer(level PUBLIC sim fmt::fmt PRIVATE pugixml::pugixml ICU::uc)
